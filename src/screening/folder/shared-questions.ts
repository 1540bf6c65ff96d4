// Which of a folder's questions are its core, and what a good answer to each covers.
import { pointsOfReference } from '../../examiner/reference-points.ts'
import { questionKey } from '../core-questions.ts'
import type { CoreQuestion } from '../opening.ts'
import type { Entry } from './read-folder.ts'

function commonest<Value>(values: Value[]): Value | undefined {
  const groups = [...Map.groupBy(values, (value) => JSON.stringify(value)).values()]
  return groups.toSorted((a, b) => b.length - a.length)[0]?.[0]
}

/** One question from all its askings. Everyone is held to the same reference: the one that most transcripts give. */
function coreOf(askings: Entry[]): CoreQuestion {
  const reference = commonest(askings.flatMap((entry) => (entry.reference?.length ? [entry.reference] : [])))
  const points = typeof reference === 'string' ? pointsOfReference(reference) : reference
  return {
    text: commonest(askings.map(({ question }) => question)) ?? '',
    kind: commonest(askings.flatMap(({ kind }) => kind ?? [])),
    keyPoints: points?.map((text) => ({ text })),
  }
}

/**
 * The `named` questions, or else those in more than half of the transcripts. One in exactly half counts too if the
 * others asked nothing in its place: they were cut short, and must not pass for complete.
 */
export function sharedQuestions(transcripts: Entry[][], named?: Entry[]): CoreQuestion[] {
  const keyed = transcripts.map((entries) => new Map(entries.map((entry) => [questionKey(entry.question), entry])))
  const askings = Map.groupBy(
    keyed.flatMap((own) => [...own]),
    ([key]) => key,
  )
  const askingsOf = (key: string): Entry[] => askings.get(key)?.map(([, entry]) => entry) ?? []
  if (named) {
    return [...new Map(named.map((entry) => [questionKey(entry.question), entry]))].map(([key, entry]) => {
      const [own, theirs] = [coreOf([entry]), coreOf(askingsOf(key))]
      return { text: own.text, kind: own.kind ?? theirs.kind, keyPoints: own.keyPoints ?? theirs.keyPoints }
    })
  }

  const shareOf = (key: string): number => (askings.get(key)?.length ?? 0) / keyed.length
  const isCore = (key: string): boolean =>
    shareOf(key) > 0.5 ||
    (shareOf(key) === 0.5 && keyed.every((own) => own.has(key) || own.keys().every((other) => shareOf(other) > 0.5)))
  return [...askings.keys()].filter(isCore).map((key) => coreOf(askingsOf(key)))
}
