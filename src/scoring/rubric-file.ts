// A rubric as people write it.
import { z } from 'zod'
import { invalidInput } from '../invalid-input.ts'
import { Problem } from '../problem.ts'
import { digestOf } from '../text/digest.ts'
import type { Bilingual } from '../text/language.ts'
import { questionKinds } from './question-kind.ts'
import { faultsOf } from './rubric-faults.ts'
import { rules, type Rubric } from './rubric.ts'

export const LONGEST_RUBRIC = 200_000

const line = z
  .string()
  .trim()
  .min(1)
  .max(400)
  .transform((words) => words.replace(/\s+/g, ' '))

/** A text in one language serves for both. */
const text = z
  .union([line, z.strictObject({ en: line, zh: line.optional() }), z.strictObject({ zh: line })], {
    error: 'Give a text of 1 to 400 characters, or one under each of "en" and "zh"',
  })
  .transform((given): Bilingual => {
    if (typeof given === 'string') return { en: given, zh: given }
    return 'en' in given ? { en: given.en, zh: given.zh ?? given.en } : { en: given.zh, zh: given.zh }
  })

const id = z
  .string()
  .trim()
  .regex(/^[a-z][\w-]{0,39}$/i, 'Use up to 40 ASCII letters, digits, - and _, starting with a letter')

const kind = z
  .string()
  .toLowerCase()
  .transform((name) => name.replace('behavioral', 'behavioural'))
  .pipe(z.enum(questionKinds))

const criterion = z.strictObject({
  id,
  name: text,
  check: text,
  advice: text,
  kinds: z
    .array(kind)
    .min(1, 'List at least one kind of question, or leave kinds out for all of them')
    .default([...questionKinds]),
  firstAnswerOnly: z.boolean().default(false),
  rule: z.enum(rules).optional(),
})

const share = 'Give the share as a number from 0 to 1, such as 0.6'

const dimension = z.strictObject({
  id,
  name: text,
  weight: z
    .number('Give the weight as a plain number, such as 25, with no quotes or %')
    .positive('A weight must be above 0'),
  keyPointShare: z.number(share).min(0, share).max(1, share).default(0),
  levels: z.array(text),
  criteria: z.array(criterion).max(50).default([]),
})

const rubricFile = z.strictObject({
  id,
  version: z.union([z.string().trim().min(1).max(40), z.number().transform(String)]).default('1'),
  name: text,
  dimensions: z.array(dimension).min(1).max(10),
})

/** The digest is of the content as read, so layout, comments and the order of keys do not change the version. */
export function rubricOf(value: unknown, source: string): Rubric {
  const parsed = rubricFile.safeParse(value)
  if (!parsed.success) throw invalidInput(source, parsed.error)
  const faults = faultsOf(parsed.data)
  if (faults.length > 0) {
    throw new Problem('bad-rubric', {
      en: [`${source} cannot be used.`, ...faults.map(({ en }) => en)].join('\n'),
      zh: [`${source} 无法使用。`, ...faults.map(({ zh }) => zh)].join('\n'),
    })
  }
  const digest = digestOf(JSON.stringify(parsed.data), 12)
  return { ...parsed.data, version: `${parsed.data.version}+${digest}` }
}

/** Reads YAML, of which JSON is a part. */
export async function parseRubric(written: string, source: string): Promise<Rubric> {
  if (written.length > LONGEST_RUBRIC) {
    const message = {
      en: `${source} is over the limit of ${LONGEST_RUBRIC} characters for a rubric. Check that it is the right file.`,
      zh: `${source} 超过了评分标准 ${LONGEST_RUBRIC} 个字符的上限。请确认选对了文件。`,
    }
    throw new Problem('too-long', message, 'too-large')
  }
  const { parse } = await import('yaml')
  let value: unknown
  try {
    // YAML takes neither a lone carriage return for a line end nor a pasted no-break space for a space.
    const tidy = written.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ').normalize('NFC')
    value = parse(tidy, { logLevel: 'error' })
  } catch (error) {
    const detail = (error as Error).message.replace(/:\n[^]*/, '')
    throw new Problem('not-yaml', {
      en: `${source} is not valid YAML or JSON: ${detail}`,
      zh: `${source} 不是有效的 YAML 或 JSON：${detail}`,
    })
  }
  if (typeof value === 'object' && value !== null) return rubricOf(value, source)
  throw new Problem('bad-rubric', {
    en: `${source} holds no rubric. It needs an id, a name and dimensions: see docs/rubrics.md.`,
    zh: `${source} 里没有评分标准。它需要 id、name 和 dimensions，见 docs/rubrics.md。`,
  })
}
