import type { Argument, Call, Rule, Site } from './call.ts'
import { fileRules } from './file-rules.ts'
import { git } from './git-rule.ts'
import { checkNamedPaths, checkPath } from './paths.ts'
import { DRIVE } from './scope.ts'
import { systemRules } from './system-rules.ts'
import { wrapperRules } from './wrapper-rules.ts'

export const UNKNOWN_COMMAND = { en: 'the command is only known when it runs', zh: '命令要到运行时才能确定' }
const lostFolder = (program: string) => ({
  en: `the folder after this ${program} cannot be followed`,
  zh: `无法跟踪这条 ${program} 之后的目录`,
})

const rules = new Map<string, Rule>([...fileRules, ...systemRules, ...wrapperRules, ['git', git]])

/** No list of wrappers is complete, so these are looked for among any unknown program's arguments. */
const WORTH_FINDING = new Set([
  'rm',
  'rimraf',
  'node',
  'python',
  'python3',
  'git',
  'chmod',
  'find',
  'sh',
  'bash',
  'sudo',
])

const SAME_SHELL = new Set(['eval', 'trap', 'source', '.'])

const unknownProgram: Rule = (call) => {
  checkNamedPaths(call, call.args)
  const isGlobal =
    /^(?:p?npm|yarn)$/.test(call.program) && call.args.some((arg) => /^(?:-g|(?:--)?global)$/.test(arg ?? ''))
  if (isGlobal) call.refuse('global packages are outside the workspace')
  const inner = call.args.findIndex((arg) => WORTH_FINDING.has(arg ?? ''))
  const refuse = (reason: string) =>
    call.ask({ en: reason, zh: `${call.program} 可能会运行一条被禁止的命令（${reason}）` })
  if (inner !== -1 && inner < call.args.length - 1) call.runs(call.args.slice(inner), { refuse })
}

function programOf(name: string): string {
  const base = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1).toLowerCase()
  return base.replace(/\.(?:exe|com|cmd)$/, '').replace(/^(mkfs|python)[\d.].*/, '$1')
}

export function inspectCall(
  [name, ...args]: readonly Argument[],
  site: Site,
  input: Argument,
  inspectScript: (source: Argument, site: Site) => readonly string[],
): void {
  site.spend(args.length + 1)
  // A name with spaces, or an option in its place, is a wrapper's way of taking a whole command line.
  if (name === undefined || (name !== '[' && /^-|[*?[\s]/.test(name))) {
    site.ask(UNKNOWN_COMMAND)
    return
  }
  // Programs are installed all over a system, but a relative or drive path names one particular file.
  if (DRIVE.test(name) || name.startsWith('..')) checkPath(site, name, 'name')
  const program = programOf(name)
  const call: Call = {
    ...site,
    program,
    args,
    input,
    runs: (words, changes) => {
      if (words.length > 0) inspectCall(words, { ...site, ...changes }, input, inspectScript)
    },
    runsScript: (source) => {
      const moves = inspectScript(source, site).some((folder) => !site.folders.includes(folder))
      if (moves && SAME_SHELL.has(program)) site.ask(lostFolder(program))
    },
  }
  // The walk follows a plain cd. One behind a wrapper may or may not move the shell.
  if (['cd', 'pushd', 'popd'].includes(program)) site.ask(lostFolder(program))
  const rule = rules.get(program) ?? unknownProgram
  rule(call)
}
