import { z } from 'zod'
import { seniorities } from '../examiner/choices.ts'
import { languageSchema } from '../schemas.ts'
import type { Language } from '../text/language.ts'

export const itemSchema = z
  .object({
    kind: z.enum(['question', 'note', 'code']),
    source: z.string().describe('The file, with the row, lines or entry.'),
    title: z.string().describe("A question's topic, a note's heading or a function's name. It may be empty."),
    text: z.string(),
    language: languageSchema,
    reference: z.string().optional().describe("A question's reference answer."),
    opensSection: z
      .boolean()
      .optional()
      .describe('A note that follows its heading at once, and so says what it is about.'),
    followUp: z.string().optional(),
    seniority: z.enum(seniorities).optional(),
  })
  .meta({ id: 'LibraryItem' })

/** A bank question, a passage of notes or a piece of code. */
export type Item = z.infer<typeof itemSchema>

/** An item as a reader finds it. */
export interface Found extends Omit<Item, 'source' | 'language'> {
  /** Follows the file's name in the item's source: `:12-30` for lines or rows, `#3` for an entry. */
  place: string
  /** Whether a question can be made of it. The rest is only searched. */
  isAskable: boolean
}

/** What a question can be drawn from. Code serves interviews in either language. */
export const poolOf = (kind: Item['kind'], language: Language): string =>
  kind === 'code' ? kind : `${kind}-${language}`

export const wholeText = ({
  title,
  text,
  reference,
  followUp,
}: Pick<Item, 'title' | 'text' | 'reference' | 'followUp'>): string =>
  [title, text, reference, followUp].filter(Boolean).join('\n')
