import { sum } from '../../scoring/score.ts'
import type { QuestionKind } from '../../scoring/question-kind.ts'
import { termsOf } from '../../text/terms.ts'
import { clipToTokens } from '../../text/tokens.ts'
import type { PastQuestion, QuestionerBrief } from '../examiner.ts'
import { hasFigure } from '../figures.ts'
import { isAskable } from '../job.ts'
import { requirementFinder } from '../keywords.ts'
import { fitsPlace } from '../library-use.ts'
import { claimsInOrder, requirementsInOrder, stillWanted } from '../priority.ts'
import type { WrittenQuestion } from '../question.ts'
import { isTitledFor, readAngles, readBank, tracksFor, written, type Angle, type BankEntry } from './bank.ts'
import { libraryOptions, type LibraryOption } from './library-questions.ts'
import { namesPhrase } from './names-phrase.ts'

/** A question that could be asked. The best fit that has not been asked before wins. */
interface Option {
  fit: number
  question: WrittenQuestion
}

const CLAIMS_CONSIDERED = 40
const aboutPeople =
  /\b(?:led|mentor|coach|manag|supervis|train|taught|coordinat|negotiat|hired)\w*\b.*\b(?:team|engineers|staff|people|students|nurses|members|hires|stakeholders|clients)|带[教领]|指导|培训|协调|管理.{0,8}(?:团队|人)/i

const termCache = new Map<string, string[]>()
function isIn(tag: string, terms: ReadonlySet<string>): boolean {
  const own = termCache.get(tag) ?? termsOf(tag)
  termCache.set(tag, own)
  return own.length > 0 && own.every((term) => terms.has(term))
}

function bankOptions({ job, profile, seniority, language, kinds }: QuestionerBrief): (Option & { tags: string[] })[] {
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
  const worth = (tag: string): number =>
    ((isIn(tag, inJob) ? 3 : 0) + (isIn(tag, inResume) ? 1 : 0)) / Math.sqrt(uses.get(tag)?.length ?? 1)
  const fitOf = (entry: BankEntry): number =>
    sum(entry.tags.map(worth)) +
    (isTitledFor(entry.track, job.title) ? 2 : 0) +
    (entry.seniority.includes(seniority) ? 0 : -6)
  return entries.map((entry) => ({
    fit: fitOf(entry),
    tags: entry.tags.filter((tag) => worth(tag) > 0),
    question: written(entry.kind, `bank:${entry.id}`, entry[language]),
  }))
}

function angled(angle: Angle, quote: string, { language }: QuestionerBrief): WrittenQuestion {
  const question = written('experience', `angle:${angle.id}`, angle[language])
  return { ...question, text: question.text.replace('{quote}', () => quote.replace(/[.。；;]$/, '')) }
}

function claimOptions(brief: QuestionerBrief): Option[] {
  return claimsInOrder(brief)
    .slice(0, CLAIMS_CONSIDERED)
    .flatMap(({ text }, rank) => {
      const suits = {
        claim: true,
        figure: hasFigure(text) && /\b(?:from|by)\b|%|降|升|增|减|缩短|节省/.test(text),
        people: aboutPeople.test(text),
        requirement: false,
      }
      return readAngles()
        .filter(({ about }) => suits[about])
        .map((angle) => ({
          fit: (angle.about === 'claim' ? 0 : 0.9) - rank,
          question: { ...angled(angle, text, brief), claim: text },
        }))
    })
}

function requirementOptions(brief: QuestionerBrief): Option[] {
  const requirements = requirementsInOrder(brief.job.requirements.filter(isAskable), brief)
  return requirements.flatMap((requirement, rank) =>
    readAngles()
      .filter(({ about }) => about === 'requirement')
      .map((angle) => ({
        fit: -rank,
        question: { ...angled(angle, clipToTokens(requirement, 80), brief), requirement },
      })),
  )
}

/** The best option that is new to this interview. Earlier interviews' questions come back only if `mayRepeat`, oldest first. */
function best(
  options: Option[],
  planned: PastQuestion[],
  before: Map<string, number>,
  mayRepeat: boolean,
): WrittenQuestion | undefined {
  const cost = ({ question }: Option): number =>
    sum(
      planned.map(({ source, claim, requirement }) => {
        const sameSubject = question.claim
          ? claim === question.claim
          : requirement !== null && requirement === question.requirement
        return (sameSubject ? 100 : 0) + (source === question.source ? 20 : 0)
      }),
    ) -
    1000 * (before.get(question.text) ?? 0)
  return options
    .filter(
      ({ question }) =>
        planned.every(({ text }) => text !== question.text) && (mayRepeat || !before.has(question.text)),
    )
    .map((option) => ({ question: option.question, rank: option.fit - cost(option) }))
    .toSorted((a, b) => b.rank - a.rank)[0]?.question
}

/** Of an interview's questions, the share that may come from notes, and likewise from code. */
const MOST_MADE_SHARE = 0.25

/** The user's own material for one place: a list for each kind of item, the kind asked least so far first. */
function fromLibrary(
  options: LibraryOption[],
  kind: QuestionKind,
  planned: PastQuestion[],
  brief: QuestionerBrief,
): Option[][] {
  const most = Math.ceil((brief.planned.length + brief.kinds.length) * MOST_MADE_SHARE)
  const asked = options.filter(({ item }) => planned.some(({ source }) => source === item.source))
  const timesAsked = (itemKind: string): number => asked.filter(({ item }) => item.kind === itemKind).length
  // An interview that opens on experience opens on the résumé.
  if (kind === 'experience' && planned.length === 0) return []
  return ['question', 'code', 'note']
    .filter((itemKind) => itemKind === 'question' || timesAsked(itemKind) < most)
    .toSorted((a, b) => timesAsked(a) - timesAsked(b))
    .map((itemKind) => options.filter(({ item }) => item.kind === itemKind && fitsPlace(item, kind, brief.kinds)))
}

/**
 * Of the options, those that test a pressing requirement, the more pressing the better. `wanted` is empty in a
 * first interview, which goes by fit alone.
 */
const aimedAt = (wanted: readonly string[], options: Option[]): Option[] =>
  options
    .filter(({ question }) => wanted.includes(question.requirement ?? ''))
    .map(({ fit, question }) => ({ fit: fit - wanted.indexOf(question.requirement ?? ''), question }))

/** Picks from the user's library, then from the bank where it knows the field, and otherwise asks about the résumé's claims and the job's requirements. */
export function chooseQuestions(brief: QuestionerBrief): WrittenQuestion[] {
  const requirementOf = requirementFinder(brief.job.requirements)
  const tied = <Own extends Option>(option: Own, about: string): Own => ({
    ...option,
    question: { ...option.question, requirement: requirementOf(about) },
  })
  const bank = bankOptions(brief).map((option) => tied(option, `${option.question.topic} ${option.tags.join(' ')}`))
  const library = libraryOptions(brief).map((option) =>
    tied(option, `${option.question.topic} ${option.question.text}`),
  )
  const claims = claimOptions(brief)
  const requirements = requirementOptions(brief)
  const before = new Map(brief.askedBefore.map(({ text }, age) => [text, age] as const).toReversed())
  const inBank = new Set(bank.flatMap(({ question }) => (before.has(question.text) ? [] : question.requirement)))
  const isMixed = new Set(brief.kinds).size > 1
  const chosen: WrittenQuestion[] = []

  for (const kind of brief.kinds) {
    const planned = [...brief.planned, ...chosen]
    const wanted = stillWanted({ ...brief, planned })
    const covered = bank
      .filter(({ question }) => planned.some(({ source }) => source === question.source))
      .flatMap(({ tags }) => tags)
    const fromBank = (ofKind: QuestionKind): Option[] =>
      bank
        .filter(({ question }) => question.kind === ofKind)
        .map(({ fit, tags, question }) => ({ fit: fit - tags.filter((tag) => covered.includes(tag)).length, question }))
    const own = fromLibrary(library, kind, planned, brief).flatMap((options) => [
      aimedAt(wanted.requirements, options),
      options,
    ])
    // No bank question will ever test these, so a story about each takes a place that has nothing pressing.
    const unreached = isMixed
      ? aimedAt(
          wanted.requirements.filter((text) => !inBank.has(text)),
          requirements,
        )
      : []
    const usual =
      kind === 'experience'
        ? [claims.filter(({ question }) => wanted.claims.includes(question.claim ?? '')), unreached, claims]
        : kind === 'behavioural'
          ? [unreached, aimedAt(wanted.requirements, fromBank(kind)), fromBank(kind)]
          : [aimedAt(wanted.requirements, fromBank(kind)), unreached, fromBank(kind)]
    const sources = [...own, ...usual, requirements, claims, fromBank('behavioural')]
    const pick = (mayRepeat: boolean) =>
      sources
        .values()
        .map((options) => best(options, planned, before, mayRepeat))
        .find(Boolean)
    const question = pick(false) ?? pick(true)
    if (!question) break
    chosen.push(question.claim ? { ...question, requirement: requirementOf(question.claim) } : question)
  }
  return chosen
}
