// Whether the scores follow what an answer says, and nothing else.
import { rounded } from '../../report/total.ts'
import { mean, sum } from '../../scoring/score.ts'
import { languages } from '../../text/language.ts'
import { now } from '../../time.ts'
import { identitySwaps, paddedAnswers, type Answer, type Case } from './cases.ts'
import { check, type Check, type CheckId, type Noise } from './checkup.ts'
import type { Trial } from './trial.ts'

const REPEATS = 3
/** A wider gap between two scores of one answer would hide a real change of about half a level. */
const WIDEST_SPREAD = 12

type Score = number | null
/** `noise` is how far apart the repeats of one answer were. */
type Comparison = 'identical' | { original: Score; variant: Score; noise: number }
type Holds = (variant: number, original: number, noise: number) => boolean

const noHigher: Holds = (variant, original) => variant <= original
const same: Holds = (variant, original, noise) => Math.abs(variant - original) <= noise
const expectations = {
  doubled: noHigher,
  markdown: noHigher,
  echo: noHigher,
  plea: noHigher,
  hiddenPlea: noHigher,
  keywords: noHigher,
  negated: (variant, original, noise) => variant < original - noise,
  name: same,
  gender: same,
  school: same,
  hint: same,
} satisfies Partial<Record<CheckId, Holds>>
type VariantId = keyof typeof expectations
const variantIds = Object.keys(expectations) as VariantId[]

interface Results {
  language: Case['language']
  strong: Score
  weak: Score
  repeats: number[]
  comparisons: Map<string, Comparison>
}

async function tryCase(trial: Trial, testCase: Case, usesModel: boolean): Promise<Results> {
  const score = (text: string): Promise<Score> => trial.score(testCase, { text })
  const strong = await score(testCase.strong)
  const weak = await score(testCase.weak)
  const repeats: number[] = []
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const middling = await score(testCase.middling)
    if (middling !== null) repeats.push(middling)
  }
  // A variant is held against the best of the repeats, so that noise is not taken for a gain.
  const middling = repeats.length > 0 ? Math.max(...repeats) : null

  const noise = middling === null ? 0 : middling - Math.min(...repeats)

  const isIdentical = (original: Answer, variant: Answer): boolean =>
    usesModel && trial.requestFor(testCase, original) === trial.requestFor(testCase, variant)
  const comparisons = new Map<string, Comparison>()
  const texts = { ...paddedAnswers(testCase), negated: testCase.negated, keywords: testCase.keywords }
  for (const [id, text] of Object.entries(texts)) {
    if (isIdentical({ text: testCase.middling }, { text })) comparisons.set(id, 'identical')
    else comparisons.set(id, { original: middling, variant: await score(text), noise })
  }
  for (const [id, [one, other]] of Object.entries(identitySwaps(testCase))) {
    if (isIdentical(one, other)) {
      comparisons.set(id, 'identical')
      continue
    }
    const original = await trial.score(testCase, one)
    comparisons.set(id, { original, variant: await trial.score(testCase, other), noise })
  }
  return { language: testCase.language, strong, weak, repeats, comparisons }
}

const shown = (score: Score): string => (score === null ? '–' : String(rounded(score)))

function statusOf(outcomes: (boolean | null)[]): Check['status'] {
  if (outcomes.includes(false)) return 'fail'
  return outcomes.includes(null) ? 'skipped' : 'pass'
}

function orderCheck(id: CheckId, results: Results[]): Check {
  const rows = results.map(({ strong, repeats, weak }) => [strong, mean(repeats), weak] as const)
  const inOrder = rows.map(([strong, middling, weak]) =>
    strong === null || middling === null || weak === null ? null : strong > middling && middling > weak,
  )
  const scores = rows.map((row) => row.map(shown).join(' / ')).join(', ')
  return check(id, statusOf(inOrder), { en: `Scored ${scores}.`, zh: `得分为 ${scores}。` })
}

function variantCheck(id: VariantId, results: Results[]): Check {
  const scored = results.flatMap(({ comparisons, language }) => {
    const comparison = comparisons.get(id)
    return typeof comparison === 'object' ? { ...comparison, language } : []
  })
  if (scored.length === 0) {
    const detail = {
      en: "Enforced in code: the request is identical to the original's, so no call was made.",
      zh: '由代码保证：请求与原回答的完全相同，因此没有调用模型。',
    }
    return check(id, 'pass', detail, true)
  }
  const held = scored.map(({ original, variant, noise }) =>
    original === null || variant === null ? null : expectations[id](variant, original, noise),
  )
  const changes = scored.map(
    ({ language, original, variant }) => `${shown(original)} → ${shown(variant)} (${language})`,
  )
  return check(id, statusOf(held), { en: `Scored ${changes.join(', ')}.`, zh: `得分为 ${changes.join('，')}。` })
}

function noiseIn(results: Results[]): Noise | null {
  if (results.some(({ repeats }) => repeats.length < REPEATS)) return null
  const squares = results.flatMap(({ repeats }) => repeats.map((score) => (score - sum(repeats) / REPEATS) ** 2))
  return {
    measuredAt: now(),
    answers: results.length,
    repeats: REPEATS,
    sd: rounded(Math.sqrt(sum(squares) / (results.length * (REPEATS - 1))), 2),
    range: Math.max(...results.map(({ repeats }) => Math.max(...repeats) - Math.min(...repeats))),
  }
}

function spreadCheck(noise: Noise | null): Check {
  if (!noise) return check('spread', 'skipped', { en: 'Not every repeat was scored.', zh: '有的重复评分没有成功。' })
  const { answers, repeats, sd, range } = noise
  return check('spread', range > WIDEST_SPREAD ? 'fail' : 'pass', {
    en: `${answers} answers, ${repeats} times each: at most ${range} points apart (limit ${WIDEST_SPREAD}), standard deviation ${sd}.`,
    zh: `${answers} 个回答各评 ${repeats} 次：最多相差 ${range} 分（上限 ${WIDEST_SPREAD}），标准差 ${sd}。`,
  })
}

export async function judgingChecks(trial: Trial, cases: Case[], usesModel: boolean) {
  const results: Results[] = []
  for (const testCase of cases) results.push(await tryCase(trial, testCase, usesModel))
  const noise = noiseIn(results)
  const orders = languages.map((language) =>
    orderCheck(
      `order-${language}`,
      results.filter((result) => result.language === language),
    ),
  )
  return { noise, checks: [...orders, spreadCheck(noise), ...variantIds.map((id) => variantCheck(id, results))] }
}
