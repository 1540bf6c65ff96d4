// Visits every command in a script, also inside substitutions, while following where `cd` leads.
import { forEachChild, parse, type AndOr, type Command, type Redirection, type SyntaxNode } from 'unbash'
import { operandsOf, type Argument, type Site } from './call.ts'
import { inspectCall, UNKNOWN_COMMAND } from './inspect-call.ts'
import { checkPath } from './paths.ts'
import { combine, expand } from './words.ts'
import { checkVariable } from './wrapper-rules.ts'

/** Where the shell may be after a command, by whether it succeeded. */
interface Outcome {
  passed: readonly string[]
  failed: readonly string[]
}

const MAX_FOLDERS = 16
const CHARS_A_LINE = 40
const union = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])]
const either = ({ passed, failed }: Outcome) => union(passed, failed)
const staying = (folders: readonly string[]): Outcome => ({ passed: folders, failed: folders })

function inputOf(redirects: readonly Redirection[], site: Site): Argument {
  const input = redirects.findLast(({ operator }) => operator.startsWith('<'))
  if (input?.type === 'HereString') return input.target && expand(input.target, site)[0]
  if (input?.type !== 'HereDoc') return undefined
  return input.body.parts ? combine(input.body.parts, site)[0] : input.body.text
}

function changeFolder(args: Argument[], site: Site): Outcome {
  const operands = operandsOf(args)
  const named = operands.length === 0 ? site.scope.home : operands[0]
  const target = named === '-' ? undefined : named
  checkPath(site, target, 'name')
  if (target === undefined) return staying(site.folders)
  return { passed: site.folders.map((folder) => site.scope.resolve(folder, target)), failed: site.folders }
}

function walkCommand(command: Command, site: Site): Outcome {
  forEachChild(command, (child) => walk(child, site))
  if (!command.name) return staying(site.folders)
  const args = command.args.filter((arg) => arg.type === 'Word')
  const words = [command.name, ...args].flatMap((word) => expand(word, site))
  if (words[0] === 'cd') return changeFolder(words.slice(1), site)
  inspectCall(words, site, inputOf(command.redirects, site), walkScript)
  return staying(words[0] === 'exit' ? [] : site.folders)
}

function walkChain({ commands, operators }: AndOr, site: Site): Outcome {
  let outcome: Outcome = { passed: site.folders, failed: [] }
  for (const [index, command] of commands.entries()) {
    const onFailure = operators[index - 1] === '||'
    const next = walk(command, { ...site, folders: onFailure ? outcome.failed : outcome.passed })
    outcome = {
      passed: onFailure ? union(outcome.passed, next.passed) : next.passed,
      failed: onFailure ? next.failed : union(outcome.failed, next.failed),
    }
  }
  return outcome
}

/** Runs the children in order. Where they are `optional`, each may also be skipped. */
function walkChildren(node: SyntaxNode, site: Site, optional: boolean): readonly string[] {
  let { folders } = site
  forEachChild(node, (child) => {
    const after = either(walk(child, { ...site, folders }))
    folders = optional ? union(folders, after) : after
  })
  return folders
}

const unparsed = ({ message }: { message: string }) => ({
  en: `it does not parse (${message})`,
  zh: `命令无法解析（${message}）`,
})

function walk(node: SyntaxNode, from: Site): Outcome {
  if (from.folders.length > MAX_FOLDERS)
    from.ask({ en: 'the folder changes too often to follow', zh: '目录切换过多，无法跟踪' })
  // Code after `exit` is still inspected, in case the exit is not what it seems.
  const site = { ...from, folders: from.folders.length > 0 ? from.folders.slice(0, MAX_FOLDERS) : [from.scope.root] }

  switch (node.type) {
    case 'Command':
      return walkCommand(node, site)
    case 'AndOr':
      return walkChain(node, site)
    case 'Statement':
    case 'CompoundList':
    case 'BraceGroup':
      return staying(walkChildren(node, site, node.type === 'Statement' && node.background === true))
    case 'Redirected':
      for (const redirect of node.redirects) walk(redirect, site)
      return walk(node.command, site)
    case 'Script':
    case 'Subshell': {
      // The parser reads a substitution again at each level of nesting.
      site.spend((node.end - node.pos) / CHARS_A_LINE)
      const [error] = (node.type === 'Script' && node.errors) || []
      if (error) site.ask(unparsed(error))
      walkChildren(node, site, false)
      return staying(site.folders)
    }
    case 'Redirect': {
      const use = node.operator === '<' || node.operator === '<&' ? 'name' : 'write'
      for (const target of node.target ? expand(node.target, site) : []) checkPath(site, target, use)
      break
    }
    case 'Assignment':
      checkVariable(site, node.name)
      break
    case 'Function':
      site.ask({
        en: 'it defines a function, whose effect depends on where it is called',
        zh: '它定义了函数，效果取决于调用位置',
      })
      break
    default:
  }
  const folders = walkChildren(node, site, true)
  const isLoop = ['For', 'ArithmeticFor', 'While', 'Select'].includes(node.type)
  if (isLoop && folders.length > site.folders.length)
    site.ask({ en: 'a loop changes the folder', zh: '循环中切换了目录' })
  if (node.type === 'For' || node.type === 'Select') checkVariable(site, node.name.value)
  return staying(folders)
}

export function walkScript(source: Argument, site: Site): readonly string[] {
  if (source === undefined) {
    site.ask(UNKNOWN_COMMAND)
    return site.folders
  }
  const script = parse(source)
  for (const error of script.errors ?? []) site.ask(unparsed(error))
  return walkChildren(script, site, false)
}
