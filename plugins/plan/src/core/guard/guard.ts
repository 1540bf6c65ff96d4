// Decides from its text whether a command may run. It stands in front of the host's sandbox and does
// not replace it: what a program or a script file does once started is out of its sight.
import type { Bilingual } from '../../../../host/src/language.ts'
import { causeOf } from '../errors.ts'
import type { Site } from './call.ts'
import { Scope } from './scope.ts'
import { walkScript } from './walk.ts'
import { asBash } from './wrapper-rules.ts'

export type Dialect = 'bash' | 'powershell'
export type Ruling =
  | { decision: 'allow' }
  | { decision: 'ask'; reason: Bilingual }
  | { decision: 'refuse'; reason: string }

/** In words, parts of paths and lines. Wrappers inside wrappers would otherwise cost exponential time. */
const MAX_WORK = 20_000
/** Linux passes no more than 128 kB to a shell. */
const MAX_CHARS = 100_000

export function guard(command: string, workspace: string, dialect: Dialect): Ruling {
  if (command.length > MAX_CHARS) return { decision: 'refuse', reason: `it is longer than ${MAX_CHARS} characters` }
  const refusals = new Set<string>()
  const doubts = new Map<string, string>()
  const scope = new Scope(workspace)
  let work = 0
  const site: Site = {
    scope,
    folders: [scope.root],
    refuse: (reason) => refusals.add(reason),
    ask: ({ en, zh }) => doubts.set(en, zh),
    spend(amount) {
      work += amount
      if (work > MAX_WORK) throw new Error('it is too long or too deeply nested')
    },
  }

  // A cmdlet's name gives PowerShell away whichever shell it was meant for.
  const isPowerShell = dialect === 'powershell' || /^\s*[A-Z][a-z]+-[A-Z][a-z]+/.test(command)
  if (isPowerShell) site.ask({ en: 'PowerShell cannot be analysed', zh: '无法分析 PowerShell 命令' })
  try {
    if (dialect === 'bash') walkScript(command, site)
    if (isPowerShell) walkScript(asBash(command), site)
  } catch (error) {
    site.ask({ en: `it cannot be analysed (${causeOf(error)})`, zh: `无法分析该命令（${causeOf(error)}）` })
  }

  if (refusals.size > 0) return { decision: 'refuse', reason: [...refusals].join('; ') }
  if (doubts.size === 0) return { decision: 'allow' }
  return { decision: 'ask', reason: { en: [...doubts.keys()].join('; '), zh: [...doubts.values()].join('；') } }
}
