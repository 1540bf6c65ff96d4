/** Decides from words alone whether an answer mentions each key point. It cannot tell whether the answer is right. */
import { shareIn, termsOf } from '../../text/terms.ts'
import { cueTest, type Word, wordsOf } from './cues.ts'
import { isKeywordList, namesThings } from './keyword-list.ts'
import { clausesOf } from './negation.ts'
import { type Overlap, overlapWith, type Wanted, wantedBy } from './overlap.ts'
import { type Statement, statementsOf } from './statements.ts'

export { findCue } from './cues.ts'

export interface Mention {
  verdict: 'met' | 'partly' | 'absent'
  /** Indexes of the sentences that show it; empty only when it is absent. */
  sentences: number[]
  /** How much of the point was covered, from 0 to 1. */
  share: number
}

interface MentionInput {
  question: string
  /** Any one of a point's cues shows that it was made; failing that, it is judged by its own text. */
  keyPoints: { text: string; cues?: string[] }[]
  sentences: string[]
}

interface Sentence {
  index: number
  words: Word[]
  statements: Statement[]
  listed: boolean
}

/** A sound paraphrase keeps about half of a point's wording. */
const metFrom = 0.5
const partlyFrom = 0.2
/** What a point earns when its words are only listed and it asks for more than a name. */
const listedWorth = 0.1

/** An echo has nearly nothing but the question's words. One or two of them may be a choice among its options. */
function isEcho(sentence: string, asked: ReadonlySet<string>): boolean {
  const terms = new Set(termsOf(sentence))
  const isChoice = terms.size < 3 && terms.size < asked.size
  return !isChoice && shareIn(terms, asked) === 1
}

function judge(cues: string[], wanted: Wanted, sentences: Sentence[]): Overlap {
  const hasCue = cueTest(cues)
  const cued = sentences.find(({ words }) => hasCue(words))
  return cued ? { share: 1, sentences: [cued.index] } : overlapWith(wanted, sentences)
}

function mentionOf({ share, sentences }: Overlap): Mention {
  if (share < partlyFrom) return { verdict: 'absent', sentences: [], share }
  return { verdict: share < metFrom ? 'partly' : 'met', sentences, share }
}

function readAnswer({ question, keyPoints, sentences }: MentionInput): Sentence[] {
  const asked = new Set(termsOf(question))
  const said = [...sentences.entries()].filter(([, text]) => !isEcho(text, asked))
  const allListed = isKeywordList([...new Set(said.map(([, text]) => text))].join('\n'), 4)
  const hasCues = keyPoints.some(({ cues }) => cues?.length)
  return said.map(([index, text]) => {
    const clauses = clausesOf(text)
    const words = hasCues ? wordsOf(clauses) : []
    return { index, words, statements: statementsOf(clauses), listed: allListed || isKeywordList(text, 7) }
  })
}

/** One result for each key point, in order. */
export function findMentions(input: MentionInput): Mention[] {
  const { question, keyPoints } = input
  const sentences = readAnswer(input)
  const prose = sentences.filter(({ listed }) => !listed)
  const listWillDo = keyPoints.every(({ text }) => namesThings(text))
  const points = keyPoints.map(({ text }) => statementsOf(clausesOf(text)))

  return wantedBy(points, statementsOf(clausesOf(question))).map((wanted, index) => {
    const cues = keyPoints[index]?.cues ?? []
    const anyhow = judge(cues, wanted, sentences)
    if (listWillDo || prose.length === sentences.length) return mentionOf(anyhow)
    const explained = judge(cues, wanted, prose)
    const listed = { ...anyhow, share: anyhow.share * listedWorth }
    return mentionOf(explained.share >= listed.share ? explained : listed)
  })
}
