import { afterOptions, hasOption, operandsOf, type Argument, type Call, type Rule } from './call.ts'
import { checkNamedPaths, checkPath, placesOf } from './paths.ts'

type Test = (args: readonly Argument[], call: Call) => boolean

const starts =
  (...verbs: string[]): Test =>
  (args) =>
    verbs.includes(operandsOf(args)[0] ?? '')

const namesEverything: Test = (args, call) =>
  operandsOf(args).some((path) => path === ':/' || placesOf(call, path)?.includes('root'))

const rewritesRemote: Test = (args) =>
  hasOption(args, 'fd', 'force-with-lease', 'force-if-includes', 'mirror', 'delete', 'prune') ||
  operandsOf(args).some((ref) => /^[+:]/.test(ref ?? ''))

const discards: Test = (args, call) => hasOption(args, 'f', 'force', 'discard-changes') || namesEverything(args, call)
const onlyUnstages: Test = (args) => hasOption(args, 'S', 'staged') && !hasOption(args, 'W', 'worktree')

/** After `-e`, an `n` is a pattern. */
const isDryRun = (args: readonly Argument[]) => hasOption(args, 'n', 'dry-run') && !hasOption(args, 'e', 'exclude')

/** For each subcommand, when it is refused and why. */
const REFUSED = new Map<string, [Test, string]>([
  ['push', [rewritesRemote, 'overwrites or deletes history on the remote']],
  ['reset', [(args) => hasOption(args, '', 'hard'), 'discards uncommitted work']],
  ['clean', [(args) => !isDryRun(args), 'deletes untracked files']],
  ['rm', [(args, call) => namesEverything(args, call) && !args.includes('--cached'), 'deletes every tracked file']],
  ['update-ref', [(args) => hasOption(args, 'd'), 'can drop unmerged commits']],
  ['gc', [(args) => hasOption(args, '', 'prune'), 'erases the way back to lost commits']],
  ['checkout', [discards, 'discards uncommitted work']],
  ['switch', [discards, 'discards uncommitted work']],
  ['restore', [(args, call) => namesEverything(args, call) && !onlyUnstages(args, call), 'discards uncommitted work']],
  ['stash', [starts('drop', 'clear'), 'deletes stashed work']],
  ['branch', [(args) => hasOption(args, 'D') || hasOption(args, 'f', 'force'), 'can drop unmerged commits']],
  ['reflog', [starts('expire', 'delete'), 'erases the way back to lost commits']],
  ['filter-branch', [() => true, 'rewrites history']],
  ['filter-repo', [() => true, 'rewrites history']],
  ['config', [(args) => hasOption(args, '', 'global', 'system'), 'reaches settings outside the workspace']],
])

/** Settings and subcommands that make git run a command of the caller's choice, or force a push. */
const RUNS_COMMANDS = /^(?:alias\.|core\.(?:hookspath|sshcommand|fsmonitor|pager|editor)|remote\.|--exec\b|foreach$)/i
const GLOBAL_VALUED = ['-C', '-c', '--git-dir', '--work-tree', '--namespace']

export const git: Rule = (call) => {
  const command = afterOptions(call.args, GLOBAL_VALUED)
  const globals = call.args.slice(0, call.args.length - command.length)
  const [subcommand = '', ...args] = command
  for (const [index, arg] of globals.entries()) if (arg === '-C') checkPath(call, globals[index + 1], 'name')

  const isMessage = (index: number) => /^(?:-a?m|--message)$/.test(call.args[index - 1] ?? '')
  const named = call.args.filter((_, index) => !isMessage(index))
  checkNamedPaths(call, named)
  const runsAnother = (subcommand === 'bisect' && args[0] === 'run') || (subcommand === 'rebase' && args.includes('-x'))
  if (runsAnother || named.some((arg) => RUNS_COMMANDS.test(arg ?? '')))
    call.ask({ en: 'git is told to run another command', zh: 'git 会运行另一条命令' })

  const [isRefused, reason] = REFUSED.get(subcommand) ?? []
  if (isRefused?.(args, call)) call.refuse(`git ${subcommand} like this ${reason}`)
}
