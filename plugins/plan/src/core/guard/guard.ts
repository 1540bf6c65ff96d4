// Decides from its text whether a command may run. It stands in front of the host's sandbox and does
// not replace it: what a program or a script file does once started is out of its sight.
import { causeOf } from '../errors.ts'
import type { Site } from './call.ts'
import { Scope } from './scope.ts'
import { walkScript } from './walk.ts'
import { asBash } from './wrapper-rules.ts'

export type Dialect = 'bash' | 'powershell'
export type Ruling = { decision: 'allow' } | { decision: 'ask' | 'refuse'; reason: string }

/** In words, parts of paths and lines. Wrappers inside wrappers would otherwise cost exponential time. */
const MAX_WORK = 20_000
/** Linux passes no more than 128 kB to a shell. */
const MAX_CHARS = 100_000

export function guard(command: string, workspace: string, dialect: Dialect): Ruling {
  if (command.length > MAX_CHARS) return { decision: 'refuse', reason: `it is longer than ${MAX_CHARS} characters` }
  const refusals = new Set<string>()
  const doubts = new Set<string>()
  const scope = new Scope(workspace)
  let work = 0
  const site: Site = {
    scope,
    folders: [scope.root],
    refuse: (reason) => refusals.add(reason),
    ask: (reason) => doubts.add(reason),
    spend(amount) {
      work += amount
      if (work > MAX_WORK) throw new Error('it is too long or too deeply nested')
    },
  }

  // A cmdlet's name gives PowerShell away whichever shell it was meant for.
  const isPowerShell = dialect === 'powershell' || /^\s*[A-Z][a-z]+-[A-Z][a-z]+/.test(command)
  if (isPowerShell) site.ask('PowerShell cannot be analysed')
  try {
    if (dialect === 'bash') walkScript(command, site)
    if (isPowerShell) walkScript(asBash(command), site)
  } catch (error) {
    site.ask(`it cannot be analysed (${causeOf(error)})`)
  }

  if (refusals.size > 0) return { decision: 'refuse', reason: [...refusals].join('; ') }
  return doubts.size > 0 ? { decision: 'ask', reason: [...doubts].join('; ') } : { decision: 'allow' }
}
