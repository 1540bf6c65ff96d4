// The bank's questions that suit a job, and the requirement that each tests.
import { sum } from '../../scoring/score.ts'
import { termsOf } from '../../text/terms.ts'
import type { QuestionerBrief } from '../examiner.ts'
import { isAskable } from '../job.ts'
import type { WrittenQuestion } from '../question.ts'
import { isTitledFor, readBank, tracksFor, written, type BankEntry } from './bank.ts'
import { namesPhrase } from './names-phrase.ts'

/** A question that could be asked. The best fit that has not been asked before wins. */
export interface Option {
  fit: number
  question: WrittenQuestion
}

export const CLAIMS_CONSIDERED = 40
/** These say where a question belongs, and nothing of what it tests. */
const fieldTag = /^(?:backend|frontend|后端|前端)$/

const termCache = new Map<string, string[]>()
function isIn(tag: string, terms: ReadonlySet<string>): boolean {
  const own = termCache.get(tag) ?? termsOf(tag)
  termCache.set(tag, own)
  return own.length > 0 && own.every((term) => terms.has(term))
}

/** The readiness map credits an answer to this requirement. A rare tag says most, and twice that if the question itself names it. */
function requirementTested(entry: BankEntry, requirements: [string, Set<string>][], rarity: (tag: string) => number) {
  const scored = requirements.flatMap(([text, terms]) => {
    const tags = entry.tags.filter((tag) => !fieldTag.test(tag) && isIn(tag, terms))
    if (tags.length === 0) return []
    const named = new Set([entry.en, entry.zh].flatMap(({ topic, question }) => termsOf(`${topic} ${question}`)))
    // Stems mislead ("response", "responsibility"), so a minor tag must stand in the requirement as it is.
    const sure = tags.filter((tag) => tag === entry.tags[0] || isIn(tag, named) || namesPhrase(text, tag))
    return sure.length === 0 ? [] : { text, score: sum(sure.map((tag) => rarity(tag) * (isIn(tag, named) ? 2 : 1))) }
  })
  return scored.toSorted((a, b) => b.score - a.score)[0]?.text ?? null
}

export function bankOptions({
  job,
  profile,
  seniority,
  language,
  kinds,
}: QuestionerBrief): (Option & { tags: string[] })[] {
  const jobText = [job.title, ...job.requirements].join('\n')
  const resumeText = [
    profile.skills,
    ...profile.claims.slice(0, CLAIMS_CONSIDERED).map(({ text, under }) => `${under} ${text}`),
  ].join('\n')
  const inJob = new Set(termsOf(jobText))
  const inResume = new Set(termsOf(resumeText))
  const ofJob = tracksFor(job.title, jobText)
  // A bare "Engineer" names no field, so the résumé does. Whoever asks for design questions alone gets them.
  const isVague = ofJob.length === 1 && /engineer|developer|programmer|工程师|开发|程序员/i.test(job.title)
  const wanted = [
    ...(isVague ? tracksFor('', resumeText) : ofJob),
    ...(kinds.every((kind) => kind === 'design') ? ['system-design'] : []),
  ]

  const entries = readBank().filter(
    ({ track, needs }) =>
      wanted.includes(track) &&
      (needs?.some((need) => namesPhrase(jobText, need) || namesPhrase(resumeText, need)) ?? true),
  )
  const uses = Map.groupBy(
    entries.flatMap(({ tags }) => tags),
    (tag) => tag,
  )
  const rarity = (tag: string): number => 1 / Math.sqrt(uses.get(tag)?.length ?? 1)
  const worth = (tag: string): number => ((isIn(tag, inJob) ? 3 : 0) + (isIn(tag, inResume) ? 1 : 0)) * rarity(tag)
  const requirements = job.requirements
    .filter(isAskable)
    .map((text): [string, Set<string>] => [text, new Set(termsOf(text))])
  const fitOf = (entry: BankEntry): number =>
    sum(entry.tags.map(worth)) +
    (isTitledFor(entry.track, job.title) ? 2 : 0) +
    (entry.seniority.includes(seniority) ? 0 : -6)
  return entries.map((entry) => ({
    fit: fitOf(entry),
    tags: entry.tags.filter((tag) => worth(tag) > 0),
    question: {
      ...written(entry.kind, `bank:${entry.id}`, entry[language]),
      requirement: requirementTested(entry, requirements, rarity),
    },
  }))
}
