// What the commands' declarations share.
import { InvalidArgumentError, Option } from 'commander'

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
}

/** An action whose module is loaded when it runs. Commander passes it the arguments, then the options. */
export const lazily =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void>>>, name: Name) =>
  async (...args: unknown[]): Promise<void> =>
    (await load())[name](...(args as never[]))

export const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices)

export const examiner = choice('--examiner <name>', 'default: model, if one is set up', ['builtin', 'model'])
export const rubric = new Option(
  '--rubric <name|file>',
  'default, technical, leadership, or your own YAML or JSON file',
)
export const json = new Option('--json', 'print JSON alone on standard output')
export const ephemeral = new Option('--ephemeral', 'keep everything in memory, and write nothing to disk')
