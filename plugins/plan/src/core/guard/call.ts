import type { Bilingual } from '../../../../host/src/language.ts'
import type { Scope } from './scope.ts'

/** A word after expansion. `undefined` stands for one that is only known when the command runs. */
export type Argument = string | undefined

/** Where the guard is, and how a rule reports. */
export interface Site {
  scope: Scope
  /** Every directory that the shell may be in here. */
  folders: readonly string[]
  refuse: (reason: string) => void
  /** A person reads the reason, and a refusal's is for the model. */
  ask: (reason: Bilingual) => void
  /** Throws once the command has cost more work than any real one does. */
  spend: (work: number) => void
}

/** One simple command. */
export interface Call extends Site {
  /** Lower case, without folder or `.exe`. */
  program: string
  args: readonly Argument[]
  /** Inspects a command that this one runs. */
  runs: (words: readonly Argument[], site?: Partial<Site>) => void
  /** Inspects shell source that this one runs. */
  runsScript: (source: Argument) => void
  /** A here-document or here-string on its standard input. */
  input: Argument
}

export type Rule = (call: Call) => void

export const isOption = (arg: Argument): arg is string => arg !== undefined && arg.length > 1 && arg.startsWith('-')

/** Whether an option is given as `-f`, within `-xf`, as `--force`, or cut short as `--forc`. */
export function hasOption(args: readonly Argument[], letters: string, ...names: string[]): boolean {
  const end = args.indexOf('--')
  return (end === -1 ? args : args.slice(0, end)).filter(isOption).some((option) => {
    if (!option.startsWith('--')) return letters.split('').some((letter) => option.includes(letter))
    return names.some((name) => name.startsWith(option.slice(2).split('=', 1).join('')))
  })
}

export function operandsOf(args: readonly Argument[]): Argument[] {
  const end = args.indexOf('--')
  return args.filter((arg, index) => (end !== -1 && index >= end ? index > end : !isOption(arg)))
}

/** Drops the options before the first operand. Those in `valued` take the next word with them. */
export function afterOptions(args: readonly Argument[], valued: readonly string[] = []): Argument[] {
  let index = 0
  for (let arg = args[0]; isOption(arg); arg = args[index]) {
    index += valued.includes(arg) ? 2 : 1
    if (arg === '--') break
  }
  return args.slice(index)
}

/** Gives each of several programs, separated by spaces, the same rule. */
export function each(programs: string, rule: Rule): [string, Rule][] {
  return programs.split(' ').map((program) => [program, rule])
}
