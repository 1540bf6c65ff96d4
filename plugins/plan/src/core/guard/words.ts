import type { Word, WordPart } from 'unbash'
import type { Argument, Site } from './call.ts'

const MAX_EXPANSIONS = 64

function variable(name: string, { scope, folders }: Site): Argument {
  // The last background process is the command's own, like the job that `%+` names.
  if (name === '$!') return '%+'
  if (name === 'HOME') return scope.home
  return name === 'PWD' && folders.length === 1 ? folders[0] : undefined
}

function alternatives(braces: string): Argument[] {
  const inner = braces.slice(1, -1)
  // A range holds only digits or letters, so its first member can stand for all.
  const range = /^(\d+)\.\.\d+$/.exec(inner)
  if (range) return [range[1]]
  return /[{}$`'"\\~]|\w\.\.\w/.test(inner) ? [undefined] : inner.split(',')
}

function valuesOf(part: WordPart, site: Site): Argument[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
    case 'Glob':
      return [part.value]
    case 'DoubleQuoted':
    case 'LocaleString':
      return combine(part.parts, site)
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      return [variable(part.text.replace(/^\$\{?(\w+)\}?$/, '$1'), site)]
    case 'BraceExpansion':
      return alternatives(part.text)
    default:
      return [undefined]
  }
}

export function combine(parts: readonly WordPart[], site: Site): Argument[] {
  let words = ['']
  for (const part of parts) {
    const values = valuesOf(part, site)
    if (values.includes(undefined) || words.length * values.length > MAX_EXPANSIONS) return [undefined]
    words = words.flatMap((start) => values.map((value) => start + value))
  }
  return words
}

/** The words that the shell would make of one, wildcards apart. */
export function expand(word: Word, site: Site): Argument[] {
  const values = word.parts ? combine(word.parts, site) : [word.value]
  const tilde = /^(\w+=)?~([^/]*)/.exec(word.text)
  if (!tilde) return values
  if (tilde[2] !== '') return [undefined]
  return values.map((value) => value?.replace('~', () => site.scope.home))
}
