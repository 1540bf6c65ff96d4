// Question-and-answer text, as people type it. Where it could be read in two ways, the line is named.
import { Problem } from '../../problem.ts'
import { blocksOf, codeFence, isSpeaker, type Block } from './labels.ts'

export interface TypedQuestion {
  question: string
  /** Null where the text has a question and nothing after it. */
  answer: string | null
  reference?: string
  followUps: { question: string; answer: string }[]
}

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

/** "Q: Why? A: Load." on one line, where no answer follows. */
function withAnswersApart(blocks: Block[]): Block[] {
  return blocks.flatMap((block, index): Block[] => {
    const [first = '', ...rest] = block.lines
    const label = /(?<=[?？。\t])\s{0,8}(?:A|Answer|回?答)\d{0,2} ?[:：]/.exec(first)
    if (!label || !['question', 'followUp'].includes(block.part) || blocks[index + 1]?.part === 'answer') return [block]
    const answer = [first.slice(label.index + label[0].length), ...rest]
    return [
      { ...block, lines: [first.slice(0, label.index)] },
      { ...block, part: 'answer', style: 'a', lines: answer },
    ]
  })
}

/** An interviewer's "OK" asks nothing, and must not cut an answer in two. */
const isNod = (block: Block): boolean =>
  block.part === 'question' &&
  isSpeaker(block) &&
  /^(?:(?:[嗯哦对]|好的?|明白|了解|ok(?:ay)?|right|i see|got it|mm-?hmm|uh-huh)[\s,.!，。！]*){1,4}$/i.test(
    textOf(block),
  )

/** A meeting's transcript labels each utterance, and ends with a goodbye that nobody answers. */
function withWholeTurns(blocks: Block[]): Block[] {
  const turns: Block[] = []
  for (const [index, block] of blocks.entries()) {
    const [last, above] = [turns.at(-1), blocks[index - 1]]
    // Lines under a question may be an answer that lacks its label.
    const goesOn =
      above?.style === block.style && isSpeaker(block) && (block.part === 'answer' || !textOf(above).includes('\n'))
    if (last && goesOn) last.lines.push(textOf(block))
    else turns.push({ ...block, lines: [textOf(block)] })
  }
  const last = turns.at(-1)
  const isGoodbye = turns.length > 1 && last?.part === 'question' && isSpeaker(last) && !/[?？\n]/.test(textOf(last))
  return isGoodbye ? turns.slice(0, -1) : turns
}

/** With `mayLackAnswers`, the text is a list of questions, and perhaps their references. */
export function parseTyped(text: string, mayLackAnswers = false): { name: string | null; questions: TypedQuestion[] } {
  const { name, blocks: found, isInCode } = blocksOf(text)
  if (found.length === 0) throw noQuestions()
  const last = found.at(-1)?.lines ?? []
  const fence = last.findLastIndex((line) => codeFence.test(line))
  if (isInCode && blocksOf(last.slice(fence + 1).join('\n')).blocks.length > 0) throw unclosedCode()

  const questions: TypedQuestion[] = []
  let waiting: Block | undefined
  // The interviewer's own opinion is not the candidate's words, and would sway the scorer and blind raters.
  const spoken = withAnswersApart(withoutFalseQuestions(found.filter(({ part }) => part !== 'remark')))
  for (const block of mayLackAnswers ? spoken : withWholeTurns(spoken.filter((block) => !isNod(block)))) {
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
  return { name, questions }
}
