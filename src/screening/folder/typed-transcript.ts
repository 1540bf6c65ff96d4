// Question-and-answer text, as people type it. Where it could be read in two ways, the line is named.
import { Problem } from '../../problem.ts'
import { blocksOf, codeFence, type Block } from './labels.ts'

export interface TypedQuestion {
  question: string
  /** Null where the text has a question and nothing after it. */
  answer: string | null
  reference?: string
  followUps: { question: string; answer: string }[]
}

const nameLine =
  /^\W{0,6}(?:(?:candidate |full )?name|candidate|姓名|候选人|应聘者)\W{0,3}?[:：][*\s]{0,4}(\S[^*]{0,59}?)[*\s]*$/i

const unclear = (code: string, en: string, zh: string): Problem => new Problem(code, { en, zh })

const noQuestions = (): Problem =>
  unclear(
    'no-questions',
    'No question was found. Begin each question with "Q:" and each answer with "A:", on a new line.',
    '没有找到问题。请在每个问题前写“问：”，每个回答前写“答：”，并各自另起一行。',
  )

const noAnswer = ({ line }: Block): Problem =>
  unclear(
    'question-without-answer',
    `The question on line ${line} has no answer label after it. Add "A:" (with nothing after it if it was skipped), or reword the line if it is part of an answer.`,
    `第 ${line} 行的问题后面没有回答标记。请补上“答：”（跳过的题可留空）；如果这一行属于回答，请改写它的开头。`,
  )

const secondAnswer = ({ line }: Block): Problem =>
  unclear(
    'answer-without-question',
    `Line ${line} begins a second answer to one question. Put "Q:" before the question that it answers, or remove the label.`,
    `第 ${line} 行是同一个问题的第二个回答。请在它对应的问题前写“问：”，或去掉这个标记。`,
  )

const unclosedCode = (): Problem =>
  unclear(
    'unclosed-code',
    'A code block that opens with ``` is never closed, so the questions after it cannot be found. Close it.',
    '有一个以 ``` 开始的代码块没有结束，无法识别其后的问题。请补上结束标记。',
  )

const textOf = ({ lines }: Block): string =>
  lines
    .join('\n')
    .replace(/(?:\n[ \t]*[-=*_]{3,})?\s*$/, '')
    .trim()

/** An answer may itself have a line such as "问题：缓存击穿". It is told by another label, and no answer of its own. */
function withoutFalseQuestions(blocks: Block[]): Block[] {
  const kept: Block[] = []
  for (const [index, block] of blocks.entries()) {
    const last = kept.at(-1)
    const isAnswered = ['answer', 'reference'].includes(blocks[index + 1]?.part ?? '')
    if (last?.part === 'answer' && block.part === 'question' && block.style !== blocks[0]?.style && !isAnswered)
      last.lines = [...last.lines, block.label + block.lines.join('\n')]
    else kept.push(block)
  }
  return kept
}

/** With `mayLackAnswers`, the text is a list of questions, and perhaps their references. */
export function parseTyped(text: string, mayLackAnswers = false): { name: string | null; questions: TypedQuestion[] } {
  const { header, blocks: found, isInCode } = blocksOf(text)
  if (found.length === 0) throw noQuestions()
  const last = found.at(-1)?.lines ?? []
  const fence = last.findLastIndex((line) => codeFence.test(line))
  if (isInCode && blocksOf(last.slice(fence + 1).join('\n')).blocks.length > 0) throw unclosedCode()

  const questions: TypedQuestion[] = []
  let waiting: Block | undefined
  for (const block of withoutFalseQuestions(found)) {
    const current = questions.at(-1)
    const followUp = current?.followUps.at(-1)
    if (waiting && !mayLackAnswers && (block.part === 'question' || block.part === 'followUp')) throw noAnswer(waiting)
    if (block.part === 'question' || !current) {
      // A heading such as "Question 1" may have the question itself on the lines below.
      questions.push({ question: textOf(block).replace(/\*{2,3}$/, ''), answer: null, followUps: [] })
    } else if (block.part === 'reference') current.reference = textOf(block)
    else if (block.part === 'followUp') current.followUps.push({ question: textOf(block), answer: '' })
    else if (!waiting) throw secondAnswer(block)
    else (followUp ?? current).answer = textOf(block)
    if (block.part !== 'reference') waiting = block.part === 'answer' ? undefined : block
  }
  if (waiting && !mayLackAnswers) throw noAnswer(waiting)
  const name = header.flatMap((line) => nameLine.exec(line.trim())?.[1] ?? [])[0] ?? null
  return { name, questions }
}
