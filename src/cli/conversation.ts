import { styleText } from 'node:util'
import type { InterviewEvent, InterviewView } from '../interview/view.ts'
import { sourceName } from '../report/source-name.ts'
import { printable } from './terminal.ts'

const wording = {
  en: {
    question: (number: number, total: number) => `Question ${number} of ${total}`,
    claim: 'Résumé: ',
    source: 'Source: ',
  },
  zh: {
    question: (number: number, total: number) => `第 ${number} 题，共 ${total} 题`,
    claim: '简历：',
    source: '来源：',
  },
}

const { stderr } = process
const dim = (text: string): string => styleText('dim', printable(text), { stream: stderr })

/** Shows an interview on standard error: each turn once, and the interviewer's words as they are written. */
export class Conversation {
  #shownTurns = 0
  /** What has been shown of the interviewer's next turn. */
  #streamed = ''

  /** For a turn that the candidate has just typed on this screen. */
  skipTurn(): void {
    this.#shownTurns++
  }

  readonly show = (event: InterviewEvent): void => {
    if (event.type === 'view') this.#showView(event.view)
    if (event.type === 'text' && event.position === this.#shownTurns) this.#write(event.text)
  }

  #showView({ questions, options, problem }: InterviewView): void {
    const words = wording[options.language]
    const turns = questions.flatMap((question) => question.turns.map((turn) => ({ turn, question })))
    for (const { turn, question } of turns.slice(this.#shownTurns)) {
      const { number, topic, claim, source } = question
      const title = number === 0 ? topic : `${words.question(number, options.questionCount)} · ${topic}`
      const notes = [
        title,
        claim && !turn.text.includes(claim.slice(0, -1)) && words.claim + claim,
        source && words.source + sourceName(source, options.language),
      ]
      const heading = turn.kind === 'question' ? dim(notes.filter(Boolean).join('\n')) : ''
      // The heading of a streamed question is not known until it has been written, so it follows.
      const wasStreamed = this.#streamed !== ''
      if (heading && !wasStreamed) stderr.write(`\n${heading}`)
      this.#write(turn.role === 'candidate' ? `> ${turn.text}` : turn.text)
      this.#endLine()
      if (heading && wasStreamed) stderr.write(`${heading}\n`)
    }
    this.#shownTurns = Math.max(this.#shownTurns, turns.length)
    if (problem) this.#endLine()
  }

  #write(text: string): void {
    // A retried call starts its text afresh.
    if (!text.startsWith(this.#streamed)) this.#endLine()
    if (this.#streamed === '' && text !== '') stderr.write('\n')
    stderr.write(printable(text.slice(this.#streamed.length)))
    this.#streamed = text
  }

  #endLine(): void {
    if (this.#streamed !== '') stderr.write('\n')
    this.#streamed = ''
  }
}
