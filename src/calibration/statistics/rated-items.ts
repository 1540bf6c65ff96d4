import { Problem } from '../../problem.ts'

export interface Rating {
  item: string
  rater: string
  dimension: string
  score: number
}

export const modelRater = 'model'
/** Every two raters of an item are compared in every resample, so the work grows with the square of this. */
export const mostRatersOfAnItem = 50

/** One item of one dimension, with at least one human rating. */
export interface RatedItem {
  id: string
  /** Its place among the dimension's items, and in a sample's weights. */
  index: number
  humans: { rater: string; score: number }[]
  model: number | undefined
}

/** Drops floating-point noise, so that scores which are equal on paper tie. */
export function roundOff(score: number): number {
  return Math.round(score * 1e9) / 1e9
}

export function meanScore(ratings: { score: number }[]): number {
  return roundOff(ratings.reduce((sum, { score }) => sum + score, 0) / ratings.length)
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1)

/**
 * One dimension's ratings by item. A rater's later score for an item replaces the earlier. Items and raters are
 * sorted, so that the order of the ratings changes no interval.
 */
export function ratedItemsOf(ratings: Rating[]): RatedItem[] {
  const items: RatedItem[] = []
  for (const [id, ofItem] of [...Map.groupBy(ratings, ({ item }) => item)].toSorted(byKey)) {
    const scores = new Map(ofItem.map(({ rater, score }) => [rater, score]))
    const model = scores.get(modelRater)
    scores.delete(modelRater)
    if (scores.size > mostRatersOfAnItem) throw tooManyRaters(id)
    const humans = [...scores].toSorted(byKey).map(([rater, score]) => ({ rater, score }))
    if (humans.length > 0) items.push({ id, index: items.length, humans, model })
  }
  return items
}

function tooManyRaters(item: string): Problem {
  const text = {
    en: `Item "${item}" has more than ${mostRatersOfAnItem} raters. Check that items and raters are not swapped, or use fewer raters.`,
    zh: `条目“${item}”的评分人超过 ${mostRatersOfAnItem} 个。请检查条目和评分人是否写反，或减少评分人。`,
  }
  return new Problem('too-many-raters', text, 'too-large')
}
