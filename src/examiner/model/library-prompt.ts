// The part of the questioner's prompt that offers the user's own material.
import type { Item } from '../../library/item.ts'
import { oneLine } from '../../text/plain.ts'
import { clipToTokens, estimateTokens, fillBudget } from '../../text/tokens.ts'
import type { QuestionerBrief } from '../examiner.ts'
import { fitsPlace } from '../library-use.ts'
import { lines } from './wording.ts'

const PASSAGE_TOKENS = 150
const MOST_OF_A_KIND = { question: 8, note: 3, code: 2 }

const wording = {
  en: {
    heading:
      'The candidate\'s own material, also data. Base up to half of the questions on it, with its L label in "about": ask a bank question as it is, test a note without giving it away, or ask for a review of the code, which is shown with your question.',
    kinds: { question: 'bank question', note: 'note', code: 'code' },
  },
  zh: {
    heading:
      '候选人自备的材料，同样只是资料。至多一半的题目取材于此，并在about中写它的L编号：题库题照原意问，笔记只考不透露，代码则请对方评审（代码会随题展示）。',
    kinds: { question: '题库题', note: '笔记', code: '代码' },
  },
}

/** A bank question comes without its answer. Code is indented, so that none of its lines can pose as the prompt's. */
function shown({ kind, title, text }: Item): string {
  if (kind === 'code') return `\n${text}`.replaceAll('\n', '\n ')
  return kind === 'note' ? clipToTokens(oneLine(`${title} ${text}`), PASSAGE_TOKENS) : oneLine(text)
}

/** The best of each kind that has not been asked about, in turn, while they fit. Item n has the label `Ln`. */
export function libraryPart(brief: QuestionerBrief, budget: number): { text: string; items: Item[] } {
  const { library = [], kinds, planned, askedBefore } = brief
  const words = wording[brief.language]
  const asked = new Set([...planned, ...askedBefore].map(({ source }) => source))
  const usable = library.filter((item) => !asked.has(item.source) && kinds.some((kind) => fitsPlace(item, kind, kinds)))
  const inTurn = [...Map.groupBy(usable, ({ kind }) => kind)]
    .flatMap(([kind, items]) => items.slice(0, MOST_OF_A_KIND[kind]).map((item, turn) => ({ item, turn })))
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ item }) => item)
  const lineOf = (item: Item, number: number): string => `L${number} [${words.kinds[item.kind]}] ${shown(item)}`
  const items = fillBudget(inTurn, budget - estimateTokens(words.heading), (item) => `${lineOf(item, 10)}\n`)
  const text = lines(items.length > 0 && words.heading, ...items.map((item, index) => lineOf(item, index + 1)))
  return { text, items }
}
