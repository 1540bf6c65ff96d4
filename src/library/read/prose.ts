// Markdown and the text of any document: the questions that it lists, and the rest as passages of notes.
import { plainLine } from '../../text/plain.ts'
import { estimateTokens } from '../../text/tokens.ts'
import type { Found } from '../item.ts'
import { bankEntry, type Field } from './bank-entry.ts'
import { isQuestion } from './is-question.ts'
import { numberLines, passagesOf, placeOf, textOf, type Line } from './lines.ts'
import { gridBank } from './table-bank.ts'

/** What opens an item of a list: its form, with the number left out, and that number. */
interface Marker {
  form: string
  number: number
}

interface Block {
  /** The heading or question that opens it. */
  head: Line & { level: number; isLabelled: boolean; marker?: Marker | undefined }
  /** The nearest heading above its own. */
  under: string
  lines: Line[]
}

/** Deeper than any heading: a question on a line of its own. */
const LINE_LEVEL = 7
const LONGEST_HEAD = 1500
const FEWEST_ASKABLE_TOKENS = 25
const questionLabel =
  /^(?:(?:Q|Question|问题?|题目|面试题)(?: ?\d{1,5} ?[:：.、]| ?[:：])|第 ?[\d一二三四五六七八九十]{1,5} ?题[:：.、 ]) ?/i
const answerLabel =
  /^[\s>#*-]{0,8}(?:A|(?:Reference |Model )?Answer|答案?|参考答案|回答) ?\d{0,5}\*{0,2} ?[:：]\*{0,2} ?|^[#* ]{2,8}(?:Answer|(?:参考)?答案)\**(?=\n|$)/i
const followUpLabel = /^[\s>#*-]{0,8}(?:Follow-?up|追问)\*{0,2} ?[:：]\*{0,2} ?/i

const chineseNumbering = /^[(（]?[一二三四五六七八九十]{1,3}[、)）] ?/

/** A document's "•" is none, since it stands for every depth of list alike. */
function markerOf({ text }: Line): Marker | undefined {
  const [marker] = /^(?:[-*+] |[(（]?\d{1,5}(?:[、)）]|\.(?!\d)))/.exec(text) ?? []
  return marker ? { form: marker.replace(/\d+/, ''), number: Number(marker.replace(/\D/g, '')) } : undefined
}

const comesAfter = (one: Marker | undefined, last: Marker | undefined): boolean =>
  one !== undefined && one.form === last?.form && one.number === (last.number && last.number + 1)

/** The item after a listed question is a question however it is worded, unless it goes on with a list in the answer. */
const isNextQuestion = (line: Line, { head, lines }: Block): boolean =>
  comesAfter(markerOf(line), head.marker) && !lines.some((above) => comesAfter(markerOf(line), markerOf(above)))

function headOf(line: Line, block: Block, mayAsk: boolean): Block['head'] | null {
  const open = block.head
  if (line.isCode || line.text.length > LONGEST_HEAD || answerLabel.test(line.text)) return null
  const level = /^#{1,6}(?= |\p{Script=Han})/u.exec(line.text)?.[0].length ?? LINE_LEVEL
  const plain = plainLine(plainLine(line.text))
  const isLabelled = mayAsk && questionLabel.test(plain)
  const text = plain
    .replace(questionLabel, '')
    .replace(/^\d{3,5}[.、] ?/, '')
    .replace(chineseNumbering, '')
  const head = { ...line, text, level, isLabelled }
  // What stands below a question, deeper headings and all, is its answer.
  const isInAnswer = mayAsk && level > open.level && (open.isLabelled || isQuestion(open.text))
  if (isLabelled) return head
  if (level < LINE_LEVEL) return isInAnswer && !isQuestion(text) ? null : head
  const marker = markerOf(line)
  const isListed =
    marker !== undefined ||
    chineseNumbering.test(line.text) ||
    /^(?:• |\*\*)/.test(line.text) ||
    (/^[^\s|]/.test(line.text) && /[?？]$/.test(text))
  if (!mayAsk || !isListed || isInAnswer || open.isLabelled || followUpLabel.test(line.text)) return null
  return isQuestion(text) || isNextQuestion(line, block) ? { ...head, marker } : null
}

function blocksOf(lines: Line[], mayAsk: boolean): Block[] {
  let block: Block = { head: { text: '', number: 1, isCode: false, level: 0, isLabelled: false }, under: '', lines: [] }
  const blocks = [block]
  let outline: Block['head'][] = []
  for (const line of lines) {
    const head = headOf(line, block, mayAsk)
    if (!head) {
      block.lines.push(line)
      continue
    }
    outline = outline.filter(({ level }) => level < head.level)
    block = { head, under: outline.at(-1)?.text ?? '', lines: [] }
    blocks.push(block)
    outline.push(head)
  }
  return blocks
}

const asks = ({ head }: Block): boolean => head.isLabelled || head.marker !== undefined || isQuestion(head.text)

/** Notes wonder aloud too. A bank labels its questions, or is made mostly of them. */
function isBank(blocks: Block[]): boolean {
  if (blocks.some(({ head }) => head.isLabelled)) return true
  const questions = blocks.filter(asks)
  const sizeOf = (some: Block[]): number =>
    some.reduce((total, { lines }) => total + 1 + lines.filter(({ text }) => text).length, 0)
  const isDense = questions.some(({ head }) => head.level < LINE_LEVEL) || sizeOf(questions) < questions.length * 12
  return isDense && questions.length > 0 && sizeOf(questions) * 2 >= sizeOf(blocks) - 2
}

function questionOf({ head, under, lines }: Block): Found {
  const followUp = lines.find(({ text }) => followUpLabel.test(text))
  const rest = lines.filter((line) => line !== followUp && !/^(?:-{3,}|\*{3,})$/.test(line.text))
  const labelled = rest.findIndex(({ text, isCode }) => !isCode && answerLabel.test(text))
  const answerAt = Math.max(0, labelled)
  const [question = '', inlineAnswer = ''] = head.text.split(/(?<=[?？]) ?(?:A|Answer|答案?)[:：]/)
  const cells: Partial<Record<Field, string>> = {
    question: `${question}\n${textOf(rest.slice(0, answerAt))}`,
    answer: `${inlineAnswer}\n${textOf(rest.slice(answerAt)).trim().replace(answerLabel, '')}`,
    topic: under,
    followUp: followUp?.text.replace(followUpLabel, ''),
  }
  return bankEntry((field) => cells[field] ?? '', `:${head.number}`)
}

const cellsOf = ({ text }: Line): string[] =>
  text
    .replace(/^\s*\||\|$/g, '')
    .split(/(?<!\\)\||\t/)
    .map((cell) => cell.replaceAll('\\|', '|').replaceAll(/<br ?\/?>/g, '\n'))
const isRow = ({ text, isCode }: Line): boolean => !isCode && /\||\t/.test(text)

function blockItems({ head, lines }: Block, mayAsk: boolean): Found[] {
  const rows = mayAsk ? lines.filter((line) => isRow(line) && !/^[\s|:-]+$/.test(line.text)) : []
  const tabled = rows.length > 1 ? gridBank(rows.map(cellsOf), (row) => `:${rows[row - 1]?.number}`) : []
  const notes = passagesOf(tabled.length > 0 ? lines.filter((line) => !isRow(line)) : lines).map(
    (passage, index): Found => {
      const text = textOf(passage)
      const prose = textOf(passage.filter(({ isCode }) => !isCode))
      const isAskable = estimateTokens(prose) >= FEWEST_ASKABLE_TOKENS
      return {
        kind: 'note',
        title: head.text,
        text,
        place: placeOf(passage),
        isAskable,
        opensSection: mayAsk && index === 0,
      }
    },
  )
  return [...tabled, ...notes]
}

/** `mayAsk` is false for a program's own documentation, whose FAQ is no bank and whose headings are no subjects to study. */
export function readProse(text: string, mayAsk: boolean): Found[] {
  const lines = numberLines(text)
  const blocks = blocksOf(lines, mayAsk)
  if (mayAsk && isBank(blocks))
    return blocks.flatMap((block) => (asks(block) ? [questionOf(block)] : blockItems(block, true)))
  return blocksOf(lines, false).flatMap((block) => blockItems(block, mayAsk))
}
