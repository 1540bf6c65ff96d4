// Programs that run other commands or code.
import { afterOptions, each, hasOption, isOption, type Argument, type Call, type Rule } from './call.ts'
import { checkNamedPaths } from './paths.ts'

/** Variables that change what a path, or a command's name, means. */
const STEERING = /^(?:HOME|PWD|CDPATH|IFS|ENV|BASH_ENV|BASHOPTS|GLOBIGNORE|LD_PRELOAD|GIT_(?:DIR|WORK_TREE|CONFIG\w*))$/

export function checkVariable(site: Pick<Call, 'ask'>, name: string): void {
  if (STEERING.test(name))
    site.ask({ en: `setting ${name} changes what later commands mean`, zh: `设置 ${name} 会改变后续命令的含义` })
}

const joined = (words: readonly Argument[]) => (words.includes(undefined) ? undefined : words.join(' '))

/** `valued` are its options that take a value; `operands` come before the command. */
function wrapper(valued: string[] = [], operands = 0): Rule {
  return (call) => {
    const command = afterOptions(call.args, valued).slice(operands)
    checkNamedPaths(call, call.args.slice(0, call.args.length - command.length))
    call.runs(command)
  }
}

const env: Rule = (call) => {
  const words = afterOptions(call.args, ['-u', '--unset', '-C', '--chdir'])
  const options = call.args.slice(0, call.args.length - words.length)
  checkNamedPaths(call, options)
  if (hasOption(options, 'CS', 'chdir', 'split-string'))
    call.ask({ en: 'env changes the folder or splits a string', zh: 'env 会切换目录或拆分字符串' })
  const start = words.findIndex((word) => word !== '-' && !word?.includes('='))
  for (const word of words.slice(0, start)) checkVariable(call, word?.split('=', 1).join('') ?? '')
  if (start !== -1) call.runs(words.slice(start))
}

const xargs: Rule = (call) => {
  const command = afterOptions(call.args, ['-I', '-n', '-P', '-L', '-d', '-E', '-s', '-a'])
  const options = call.args.slice(0, call.args.length - command.length)
  const marker = /(?:^| )(?:-I ?|--replace=)(\S+)/.exec(options.join(' '))?.[1]
  const replaced = marker ?? (hasOption(options, 'i', 'replace') ? '{}' : undefined)
  const words = command.map((word) => (replaced && word?.includes(replaced) ? undefined : word))
  if (words.length > 0) call.runs([...words, undefined])
}

const shell: Rule = (call) => {
  const valued = call.args.filter(isOption).filter((option) => /^-[a-z]*o$/i.test(option))
  const operands = afterOptions(call.args, [...valued, '--rcfile', '--init-file'])
  const options = call.args.slice(0, call.args.length - operands.length)
  const readsInput = operands.length === 0 || /^(?:-|\/dev\/.*)$/.test(operands[0] ?? '') || hasOption(options, 's')
  if (hasOption(options, 'c')) call.runsScript(operands[0])
  else if (operands[0]?.startsWith('+')) call.runsScript(undefined)
  else if (!readsInput) checkNamedPaths(call, operands)
  else if (!options.includes('--version')) call.runsScript(call.input)
}

/** Code in another language, given after one of `inline` or on standard input, cannot be analysed. */
function interpreter(inline: RegExp): Rule {
  return (call) => {
    const { args } = call
    const script = args.findIndex((arg) => arg === '-m' || /\.\w+$/.test(arg ?? ''))
    const own = script === -1 ? args : args.slice(0, script)
    const readsInput = args.length === 0 || own.includes('-')
    if (readsInput || own.some((arg) => inline.test(arg ?? '')))
      call.ask({ en: `${call.program} runs inline code`, zh: `${call.program} 会运行内联代码` })
    else checkNamedPaths(call, args)
  }
}

const powerShell: Rule = (call) => {
  call.ask({ en: 'PowerShell and cmd cannot be analysed', zh: '无法分析 PowerShell 和 cmd 命令' })
  const start = call.args.findIndex((arg) => /^[-/](?:c|k|command)$/i.test(arg ?? ''))
  const source = joined(start === -1 ? afterOptions(call.args) : call.args.slice(start + 1))
  call.runsScript(source && asBash(source))
}

/**
 * PowerShell's commands, quotes and chains are close enough to bash's for the plainly destructive ones to be
 * recognised. Its parse proves nothing harmless, so whoever uses this must ask as well.
 */
export function asBash(source: string): string {
  return source.replaceAll('\\', '/').replaceAll(/\$env:(?:USERPROFILE|HOME)\b/gi, '$HOME')
}

export const wrapperRules: [string, Rule][] = [
  ...each('nohup setsid builtin busybox', wrapper()),
  ...each('nice ionice', wrapper(['-n', '-c', '--adjustment'])),
  ...each('npx bunx', wrapper(['-p', '--package'])),
  ...each('sh bash dash zsh ksh ash source .', shell),
  ...each('pwsh powershell cmd', powerShell),
  ...each('node deno bun tsx', interpreter(/^(?:-[ep]{1,2}|--eval|--print|eval)(?:=|$)/)),
  ...each('python', interpreter(/^-[a-zA-Z]{0,3}c/)),
  ...each('perl ruby php osascript fish', interpreter(/^-[a-zA-Z]{0,3}[eErc]$/)),
  ...each('alias shopt enable hash', (call) =>
    call.ask({ en: `${call.program} changes what later commands mean`, zh: `${call.program} 会改变后续命令的含义` }),
  ),
  ...each('eval watch', (call) => call.runsScript(joined(afterOptions(call.args, ['-n'])))),
  ['command', (call) => (/^-[vV]$/.test(call.args[0] ?? '') ? undefined : wrapper()(call))],
  ['trap', (call) => call.runsScript(afterOptions(call.args)[0])],
  ['exec', wrapper(['-a'])],
  ['time', wrapper(['-f', '-o'])],
  ['stdbuf', wrapper(['-i', '-o', '-e'])],
  ['timeout', wrapper(['-s', '-k', '--signal', '--kill-after'], 1)],
  ['flock', wrapper(['-w', '-E'], 1)],
  ['env', env],
  ['xargs', xargs],
]
