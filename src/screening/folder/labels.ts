// The labels that people put before a question or an answer, and the blocks of text that they begin.
import { namesPeople, peopleIn } from './header.ts'

const words = {
  remark: `interviewer(?:['’]s)? (?:notes?|comments?|feedback)|hiring (?:decision|recommendation)|面试官?(?:评价|评语|点评|备注|意见|结论)|面评|评语`,
  followUp: 'follow[- ]?up(?: question)?|追问',
  reference: 'reference(?: answer)?|key points|参考答案|参考要点|标准答案',
  question: 'question|interviewer|q|问题|题目|面试官|提问|问|第 ?[\\d一二三四五六七八九十]{1,3} ?[题问]',
  answer: 'answer|candidate|interviewee|ans|a|候选人回答|候选人|应聘者|回答|答案|答',
}
type Part = keyof typeof words

export interface Block {
  part: Part
  /** The label without its number: a file keeps to one for its questions. */
  style: string
  line: number
  label: string
  lines: string[]
}

const number = '[#\\d一二三四五六七八九十]{1,3}'
const emphasis = '[*_]{0,3}'
const time = String.raw`(?: ?[[(]?\d{1,2}(?::\d\d){1,2}[\])]? ?)?`
const margin = String.raw`^[\s>#]{0,12}(?:[-*•] )?${emphasis}`
const listNumber = `${number}[.、)] ?`

/** "A. " and "Q3 was slow" are ordinary text, and so is a line that holds one letter. */
const endings = {
  colon: ` ?(?:${number})?${time}${emphasis} ?:`,
  numbered: String.raw` ?${number}(?:\.(?!\d)|[、)]| [-–—] )`,
  heading: String.raw`(?: ?${number}|(?<!\b[aq]))(?=[*_\s]*$)`,
}

function labelOf(word: string): RegExp {
  const bracketed = String.raw`[【[](${word}) ?(?:${number})?[】\]]:?`
  const bare = `(${word})(?:${Object.values(endings).join('|')})`
  return new RegExp(`${margin}${time}(?:${listNumber})?${emphasis}(?:${bracketed}|${bare})${emphasis}`, 'iu')
}

const labels = Object.entries(words).map(([part, word]) => [part as Part, labelOf(word)] as const)
const numberedLine = new RegExp(`${margin}${listNumber}`, 'u')
export const codeFence = /^\s*```[^`]*$/
const LONGEST_LABEL = 80
/** In lines. */
const LONGEST_HEADER = 60

/** A line's start with full-width signs and odd spaces made plain, character for character. */
const plainStart = (line: string): string =>
  line
    .slice(0, LONGEST_LABEL)
    .replace(/[\uFF01-\uFF5E]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[\s\u200B]/g, ' ')

function blockAt(line: string, lineNumber: number): Block | null {
  const start = plainStart(line)
  for (const [part, pattern] of labels) {
    const [found, bracketed, bare] = pattern.exec(start) ?? []
    if (found === undefined) continue
    const style = (bracketed ?? bare ?? '').toLowerCase().replace(/^第.*/, '第')
    return { part, style, line: lineNumber, label: line.slice(0, found.length), lines: [line.slice(found.length)] }
  }
  return null
}

/** A label that says who speaks. Unlike "Q" and "A", it may stand twice in a row. */
export const isSpeaker = ({ style }: Block): boolean => /^(?:interview|candidate|面试官$|候选人$|应聘者)/.test(style)

/** Of the people that the header names, a line that begins with one's name. */
function speechAt(line: string, lineNumber: number, people: ReturnType<typeof peopleIn>): Block | null {
  for (const [style, name] of Object.entries(people)) {
    const block =
      name &&
      line.includes(name) &&
      blockAt(
        line.replace(name, () => style),
        lineNumber,
      )
    if (block && block.style === style) return block
  }
  return null
}

/** "Interviewer: Rae Smith" is no first question, unless an answer that is no name follows it. */
function isInHeader(block: Block, below: string[]): boolean {
  if (block.part !== 'question') return true
  if (!isSpeaker(block) || !namesPeople(block.lines.join(''))) return false
  const next = blockAt(below.find((line) => line.trim() !== '') ?? '', 0)
  return next?.part !== 'answer' || (isSpeaker(next) && namesPeople(next.lines.join('')))
}

/** Where questions have only numbers, one is told from a list in an answer by the answer label that follows it. */
function takeNumberedQuestion(above: string[], answerLine: number): Block | null {
  const at = above.findLastIndex((line) => line.trim() !== '')
  const label = numberedLine.exec(plainStart(above[at] ?? ''))?.[0]
  if (label === undefined) return null
  const line = answerLine - above.length + at
  return { part: 'question', style: 'number', line, label, lines: [above.splice(at).join('').slice(label.length)] }
}

/** The header is whatever stands before the first question. */
export function blocksOf(text: string): { name: string | null; blocks: Block[]; isInCode: boolean } {
  const header: string[] = []
  const blocks: Block[] = []
  let isInCode = false
  let people = peopleIn([])
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/)
  for (const [index, line] of lines.entries()) {
    const above = blocks.at(-1)?.lines ?? header
    const block: Block | null = isInCode ? null : (blockAt(line, index + 1) ?? speechAt(line, index + 1, people))
    const isByNumber = block?.part === 'answer' && (blocks[0]?.style ?? 'number') === 'number'
    const question = isByNumber && takeNumberedQuestion(above, index + 1)
    if (question) blocks.push(question)
    if (block && (blocks.length > 0 || !isInHeader(block, lines.slice(index + 1, index + 4)))) blocks.push(block)
    else above.push(line)
    if (blocks.length === 0 && header.length <= LONGEST_HEADER) people = peopleIn(header)
    if (codeFence.test(block?.lines[0] ?? line)) isInCode = !isInCode
  }
  return { name: people.candidate, blocks, isInCode }
}
