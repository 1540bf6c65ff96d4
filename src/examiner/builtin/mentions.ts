/** Decides from words alone whether an answer mentions each key point. It cannot tell whether the answer is right. */
import { shareIn, termsOf } from '../../text/terms.ts'
import { cueTest } from './cues.ts'
import { isKeywordList, namesThings } from './keyword-list.ts'
import { type Clause, clausesOf } from './negation.ts'
import { type Overlap, overlapWith, type Statement, statementsOf } from './overlap.ts'

export { findCue } from './cues.ts'

export interface Mention {
  verdict: 'met' | 'partly' | 'absent'
  /** Indexes of the sentences that show it; empty only when it is absent. */
  sentences: number[]
  /** How much of the point was covered, from 0 to 1. */
  share: number
}

interface KeyPoint {
  text: string
  cues?: string[]
}

interface Sentence {
  index: number
  clauses: Clause[]
  statements: Statement[]
  listed: boolean
}

const metFrom = 0.6
const partlyFrom = 0.25
/** What a point earns when its words are only listed and it asks for more than a name. */
const listedWorth = 0.25

/** An echo has nearly nothing but the question's words. One or two of them may be a choice among its options. */
function isEcho(sentence: string, asked: ReadonlySet<string>): boolean {
  const terms = new Set(termsOf(sentence))
  const isChoice = terms.size < 3 && terms.size < asked.size
  return !isChoice && shareIn(terms, asked) === 1
}

function judge(point: KeyPoint, question: Statement[], sentences: Sentence[]): Overlap {
  if (point.cues?.length) {
    const hasCue = cueTest(point.cues)
    const cued = sentences.find(({ clauses }) => hasCue(clauses))
    if (cued) return { share: 1, sentences: [cued.index] }
  }
  return overlapWith(statementsOf(clausesOf(point.text)), question, sentences)
}

function mentionOf({ share, sentences }: Overlap): Mention {
  if (share < partlyFrom) return { verdict: 'absent', sentences: [], share }
  return { verdict: share < metFrom ? 'partly' : 'met', sentences, share }
}

/** One result for each key point, in order. */
export function findMentions(input: { question: string; keyPoints: KeyPoint[]; sentences: string[] }): Mention[] {
  const asked = new Set(termsOf(input.question))
  const question = statementsOf(clausesOf(input.question))
  const said = [...input.sentences.entries()].filter(([, text]) => !isEcho(text, asked))
  const allListed = isKeywordList([...new Set(said.map(([, text]) => text))].join('\n'), 4)
  const sentences = said.map(([index, text]): Sentence => {
    const clauses = clausesOf(text)
    return { index, clauses, statements: statementsOf(clauses), listed: allListed || isKeywordList(text, 7) }
  })
  const prose = sentences.filter(({ listed }) => !listed)
  const listWillDo = input.keyPoints.every(({ text }) => namesThings(text))

  return input.keyPoints.map((point) => {
    const anyhow = judge(point, question, sentences)
    if (listWillDo || prose.length === sentences.length) return mentionOf(anyhow)
    const explained = judge(point, question, prose)
    const listed = { ...anyhow, share: anyhow.share * listedWorth }
    return mentionOf(explained.share >= listed.share ? explained : listed)
  })
}
