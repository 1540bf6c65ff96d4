import { afterOptions, each, hasOption, isOption, operandsOf, type Argument, type Call, type Rule } from './call.ts'
import { checkNamedPaths, checkPath } from './paths.ts'

const known = (args: readonly Argument[]) => args.filter((arg) => arg !== undefined)

function changes(use: 'write' | 'remove'): Rule {
  return (call) => {
    checkNamedPaths(call, call.args.filter(isOption))
    for (const operand of operandsOf(call.args)) checkPath(call, operand, use)
  }
}

/** The last operand is written to, and the others are the sources. */
function transfers(sources: 'name' | 'remove'): Rule {
  return (call) => {
    checkNamedPaths(call, call.args.filter(isOption))
    const operands = operandsOf(call.args)
    const lastIsSource = hasOption(call.args, 't', 'target-directory')
    for (const source of lastIsSource ? operands : operands.slice(0, -1)) checkPath(call, source, sources)
    if (operands.length > 0) checkPath(call, operands.at(-1), 'write')
  }
}

const link: Rule = (call) => {
  const [target, name, ...more] = operandsOf(call.args)
  const isRelativeLink = hasOption(call.args, 's', 'symbolic') && name !== undefined && more.length === 0
  if (!isRelativeLink || !target?.startsWith('..')) return transfers('name')(call)
  checkPath(call, name, 'write')
  // A relative target starts from the link's own folder.
  checkPath(call, name.slice(0, name.lastIndexOf('/') + 1) + target, 'name')
}

const chmod: Rule = (call) => {
  const [mode] = operandsOf(call.args)
  const forEveryone = /^[0-7]{2,4}[2367]$|(?:^|,)[ug]{0,2}[ao][ugoa]{0,3}[+=][rxXst]{0,5}w/
  if (forEveryone.test(mode ?? '')) call.refuse(`mode ${mode} lets everyone write`)
  changes('write')(call)
}

const dd: Rule = (call) => {
  checkNamedPaths(call, call.args)
  for (const arg of known(call.args)) if (arg.startsWith('of=')) checkPath(call, arg.slice(3), 'write')
}

const rsync: Rule = (call) => {
  checkNamedPaths(call, call.args)
  const deletes = known(call.args).some((arg) => arg.startsWith('--del'))
  checkPath(call, operandsOf(call.args).at(-1), deletes ? 'remove' : 'write')
}

/** Stands for what `find` matches below a start: by name where that is the only way in, otherwise unknown. */
function matchOf(expression: readonly Argument[]): Argument {
  if (expression.some((word) => ['!', '-not', '-o', '-or', ','].includes(word ?? '!'))) return undefined
  const named = expression.findIndex((word) => word === '-name' || word === '-iname')
  if (named !== -1) return expression[named + 1]
  const narrows = expression.some((word) => isOption(word) && !/^-(?:type|m..depth|depth|print0?)$/.test(word))
  return narrows ? undefined : '*'
}

const find: Rule = (call) => {
  const args = call.args.filter((arg) => !['-H', '-L', '-P'].includes(arg ?? ''))
  const firstTest = args.findIndex((arg) => isOption(arg) || arg === '(' || arg === '!')
  const starts = firstTest === 0 ? ['.'] : args.slice(0, firstTest === -1 ? undefined : firstTest)
  for (const start of starts) checkPath(call, start, 'name')

  const isAction = (word: Argument) => /^-(?:delete|exec|execdir|ok|okdir)$/.test(word ?? '')
  const match = matchOf(args.slice(firstTest, args.findIndex(isAction)))
  const matches = starts.map((start) => start && match && `${start}/${match}`)
  for (const [index, arg] of args.entries()) {
    if (/^-f(?:print[0f]?|ls)$/.test(arg ?? '')) checkPath(call, args[index + 1], 'write')
    if (arg === '-delete') {
      call.runs(['rm', ...matches])
    } else if (isAction(arg)) {
      const end = args.findIndex((word, position) => position > index && (word === ';' || word === '+'))
      const command = args.slice(index + 1, end === -1 ? undefined : end)
      for (const path of matches) call.runs(command.map((word) => (word?.includes('{}') ? fill(word, path) : word)))
    }
  }
}

const fill = (word: string, path: Argument) => path && word.replaceAll('{}', () => path)

/** Only reads, so an argument that is computed can do no harm. */
const reads: Rule = (call) => checkNamedPaths(call, known(call.args))

/** The first operand is a pattern or a small program, in which `/` and `..` are no paths. */
function filesAfterPattern({ args }: Call, valued: string[]): Argument[] {
  const rest = afterOptions(args, valued).slice(1)
  return rest.filter((_, index) => rest[index - 1] !== '-e')
}

const search: Rule = (call) => {
  const valued = ['-A', '-B', '-C', '-m', '-g', '--include', '--exclude', '--exclude-dir', '--arg']
  checkNamedPaths(call, known(filesAfterPattern(call, valued)))
}

const sed: Rule = (call) => {
  const reachesOut = /(?:^|[;{\n]) ?[\d,$]{0,20}[ewW] /
  if (call.args.some((arg) => reachesOut.test(arg ?? '')))
    call.ask({ en: 'the sed script runs commands or writes files', zh: 'sed 脚本会运行命令或写入文件' })
  const files = operandsOf(filesAfterPattern({ ...call, args: call.args.filter((arg) => arg !== '') }, []))
  if (!hasOption(call.args, 'i', 'in-place')) return checkNamedPaths(call, known(files))
  for (const file of files) checkPath(call, file, 'write')
}

const awk: Rule = (call) => {
  const valued = ['-F', '-v']
  const [program] = afterOptions(call.args, valued)
  const reachesOut = /system|getline|[>|]\s?"/
  if (program === undefined || reachesOut.test(program))
    call.ask({ en: 'the awk program runs commands or writes files', zh: 'awk 程序会运行命令或写入文件' })
  checkNamedPaths(call, known(filesAfterPattern(call, valued)))
}

const cut: Rule = (call) => reads({ ...call, args: afterOptions(call.args, ['-d', '-f', '-c', '-b']) })

export const fileRules: [string, Rule][] = [
  ...each('rm rmdir unlink shred rimraf trash remove-item ri', changes('remove')),
  ...each('del erase rd', (call) =>
    changes('remove')({ ...call, args: call.args.filter((arg) => !/^\/\w$/.test(arg ?? '')) }),
  ),
  ...each('touch mkdir tee truncate chown chgrp chattr set-content add-content out-file new-item', changes('write')),
  ...each('cp install copy copy-item', transfers('name')),
  ...each('mv move move-item', transfers('remove')),
  ...each('test [ cat head tail wc ls diff cmp stat file du readlink realpath sha256sum shasum md5sum', reads),
  ...each('echo printf tr basename dirname expr seq sleep true false : exit return read set which', () => {}),
  ...each('grep egrep fgrep rg jq', search),
  ...each('awk gawk', awk),
  ...Object.entries({ ln: link, chmod, dd, rsync, find, sed, cut }),
]
