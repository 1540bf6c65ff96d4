/** Decides from words alone whether an answer mentions each key point. It cannot tell whether the answer is right. */
import { shareIn, termsOf } from '../../text/terms.ts'
import { cueTest, type Word, wordsOf } from './cues.ts'
import { isKeywordList, namesThings } from './keyword-list.ts'
import { clausesOf, clausesOfEach } from './negation.ts'
import { type Overlap, overlapWith, type Wanted, wantedBy } from './overlap.ts'
import { NO, type Statement, statementsOf } from './statements.ts'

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

/** Whether some words, of which there are a few, are nearly all ones that the key points affirm. */
function expectedIn(points: Statement[][]): (words: string) => boolean {
  const affirmed = new Set(points.flat(2).flatMap(({ term, stance }) => (stance === 'denied' ? [] : term)))
  return (words) => {
    const said = statementsOf(clausesOf(words)).flat()
    const terms = new Set(said.flatMap(({ term, weight, stance }) => (weight < 1 || stance === 'denied' ? [] : term)))
    return terms.size >= 2 && shareIn(terms, affirmed) >= 0.75
  }
}

function readAnswer({ question, keyPoints, sentences }: MentionInput, points: Statement[][]): Sentence[] {
  const asked = new Set(termsOf(question))
  const firsts = new Map<string, number>()
  for (const [index, text] of sentences.entries()) {
    if (!firsts.has(text) && !isEcho(text, asked)) firsts.set(text, index)
  }
  const texts = [...firsts.keys()]
  const allListed = isKeywordList(texts.join('\n'), 4)
  const hasCues = keyPoints.some(({ cues }) => cues?.length)
  const expectsNo = points.flat(2).some(({ term }) => term === NO)
  const read = clausesOfEach(texts, expectedIn(points), expectsNo)
  return Array.from(firsts, ([text, index], position) => {
    const clauses = read[position] ?? []
    const words = hasCues ? wordsOf(clauses) : []
    return { index, words, statements: statementsOf(clauses), listed: allListed || isKeywordList(text, 7) }
  })
}

/** One result for each key point, in order. */
export function findMentions(input: MentionInput): Mention[] {
  const { question, keyPoints } = input
  const points = keyPoints.map(({ text }) => statementsOf(clausesOf(text)))
  const sentences = readAnswer(input, points)
  const prose = sentences.filter(({ listed }) => !listed)
  const listWillDo = keyPoints.every(({ text }) => namesThings(text))

  return wantedBy(points, statementsOf(clausesOf(question))).map((wanted, index) => {
    const cues = keyPoints[index]?.cues ?? []
    const anyhow = judge(cues, wanted, sentences)
    if (listWillDo || prose.length === sentences.length) return mentionOf(anyhow)
    const explained = judge(cues, wanted, prose)
    const listed = { ...anyhow, share: anyhow.share * listedWorth }
    return mentionOf(explained.share >= listed.share ? explained : listed)
  })
}
