import { sum } from '../../scoring/score.ts'
import type { QuestionKind } from '../../scoring/question-kind.ts'
import { clipToTokens } from '../../text/tokens.ts'
import type { PastQuestion, QuestionerBrief } from '../examiner.ts'
import { hasFigure } from '../figures.ts'
import { isAskable } from '../job.ts'
import { requirementFinder } from '../keywords.ts'
import { fitsPlace } from '../library-use.ts'
import { claimsInOrder, requirementsInOrder, stillWanted } from '../priority.ts'
import type { WrittenQuestion } from '../question.ts'
import { bankOptions, CLAIMS_CONSIDERED, type Option } from './bank-options.ts'
import { readAngles, written, type Angle } from './bank.ts'
import { libraryOptions, type LibraryOption } from './library-questions.ts'

const aboutChange = /\bfrom\b.*\bto\b|(?<!used |adopted )\bby\b|%|降|升|增|减|缩短|节省/
/** Years of experience cannot go wrong. */
const aboutTenure = /\byears?\b|年(?:及?以上|经验)/i
const aboutPeople =
  /\b(?:led|mentor|coach|manag|supervis|train|taught|coordinat|negotiat|hired)\w*\b.*\b(?:team|engineers|staff|people|students|nurses|members|hires|stakeholders|clients)|带[教领]|指导|培训|协调|管理.{0,8}(?:团队|人)/i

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
        figure: hasFigure(text) && aboutChange.test(text),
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
      .filter(({ id, about }) => about === 'requirement' && !(id === 'pitfall' && aboutTenure.test(requirement)))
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
  const requirementOf = requirementFinder(brief.job.requirements.filter(isAskable))
  const bank = bankOptions(brief)
  const library = libraryOptions(brief).map(({ question, ...option }) => ({
    ...option,
    question: { ...question, requirement: requirementOf(`${question.topic} ${question.text}`) },
  }))
  const claims = claimOptions(brief)
  const requirements = requirementOptions(brief)
  const before = new Map(brief.askedBefore.map(({ text }, age) => [text, age] as const).toReversed())
  const inBank = new Set(bank.flatMap(({ question }) => (before.has(question.text) ? [] : question.requirement)))
  const askedAbout = new Set(brief.askedBefore.map(({ requirement }) => requirement))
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
    // No bank question will test these, so a story takes a place that has nothing pressing. Once a requirement has
    // been asked about, it gets one such place at most, or they would crowd out the other kinds of question.
    const hasStory = planned.some(({ source, claim }) => source?.startsWith('angle:') && claim === null)
    const isOwedStory = (text: string): boolean => isMixed && !inBank.has(text) && !(hasStory && askedAbout.has(text))
    const stories = aimedAt(wanted.requirements.filter(isOwedStory), requirements)
    const usual =
      kind === 'experience'
        ? [claims.filter(({ question }) => wanted.claims.includes(question.claim ?? '')), stories, claims]
        : [aimedAt(wanted.requirements, fromBank(kind)), stories, fromBank(kind)]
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
