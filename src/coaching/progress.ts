import type { Doctor } from '../calibration/doctor/doctor.ts'
import type { Scorer } from '../calibration/scorer.ts'
import { tracksFor } from '../examiner/builtin/bank.ts'
import { chooseQuestions } from '../examiner/builtin/questioner.ts'
import { isAskable } from '../examiner/job.ts'
import { questionerBrief, withMaterial } from '../interview/briefs.ts'
import type { Interview } from '../interview/interview.ts'
import { startingState } from '../interview/machine.ts'
import { shownSummary } from '../interview/present.ts'
import type { InterviewRepository } from '../interview/repository.ts'
import { standingsIn } from '../interview/standing.ts'
import type { InterviewSummary } from '../interview/view.ts'
import type { Shelf } from '../library/shelf.ts'
import { buildReport } from '../report/build-report.ts'
import { answeredAt } from './answered.ts'
import { arrange } from './arrange.ts'
import { NO_NOISE, type Spread } from './change.ts'
import { compareCriteria, compareScores } from './compare.ts'
import { calendarIn, dateOfDay } from './days.ts'
import { attemptView, drillOf, History, isAt, isFinished, reachedHalfWay } from './history.ts'
import { noSuchAttempt } from './problems.ts'
import { countsIn, readinessMap } from './readiness.ts'
import type { CoachingRepository } from './repository.ts'
import { bestStories, habitsIn, MOST, shortQuestion, storyOf, weakest, weakSpotOf } from './sheet.ts'
import { seriesIn, trendOf } from './trend.ts'
import type { BetterAnswer, Drill, Place, QuestionHistory, Readiness, Sheet, Subject, Today } from './views.ts'

const SHOWN = { due: 5, unfinished: 3, trends: 10 }
/** About as far back as the questioner looks. */
const REMEMBERED_ATTEMPTS = 600
const HABITS_FROM_INTERVIEWS = 3

export const rewriteNote = (number: number): string => `rewrite-${number}`

/** Where the candidate stands. `timeZone` decides when their day begins. */
export class Progress {
  readonly #interviews: InterviewRepository
  readonly #stored: CoachingRepository
  readonly #doctor: Doctor
  readonly #shelf: Shelf

  constructor(interviews: InterviewRepository, stored: CoachingRepository, doctor: Doctor, shelf: Shelf) {
    this.#interviews = interviews
    this.#stored = stored
    this.#doctor = doctor
    this.#shelf = shelf
  }

  async history(timeZone?: string): Promise<History> {
    const calendar = calendarIn(timeZone)
    const practice = await this.#stored.summaries.read()
    return new History(practice, await this.#stored.dates(), await this.#stored.retired(), calendar)
  }

  async today(timeZone?: string): Promise<Today> {
    const history = await this.history(timeZone)
    const { targets, cards, calendar, summaries } = history
    const [target] = targets
    const { due = [], later = [] } = Object.groupBy(cards, (card) => (card.due <= calendar.today ? 'due' : 'later'))
    const nextDay = later.reduce((soonest, card) => Math.min(soonest, card.due), Infinity)
    const setup = target && (await this.#latestFor(history, target.id)).setup
    const lastSat = target && history.interviewsFor(target.id).find(reachedHalfWay)
    return {
      targets,
      counts: countsIn(setup ? readinessMap(setup, standingsIn(history.attempts)) : []),
      hasPractisedToday: lastSat !== undefined && calendar.dayOf(lastSat.satAt) === calendar.today,
      unfinished: summaries
        .filter(({ status }) => status !== 'ended')
        .slice(0, SHOWN.unfinished)
        .map(shownSummary),
      due: due.slice(0, SHOWN.due).map(drillOf),
      dueCount: due.length,
      next:
        later.length > 0
          ? { dueOn: dateOfDay(nextDay), count: later.filter((card) => card.due === nextDay).length }
          : null,
      hasHistory: summaries.length > 0,
      isOutsideBank:
        setup !== undefined &&
        tracksFor(setup.job.title, setup.job.requirements.join('\n')).every((track) => track === 'behaviour'),
    }
  }

  async readiness(targetId: string, timeZone?: string): Promise<Readiness> {
    const history = await this.history(timeZone)
    const { setup } = await this.#latestFor(history, targetId)
    const finished = history.interviewsFor(targetId).filter(isFinished)
    const charted = finished.filter(reachedHalfWay)
    const trends = seriesIn(charted)
      .slice(0, SHOWN.trends)
      .map(async (series) => {
        const { rubric } = (await this.#interviews.get(series.latestId)).setup
        return trendOf(series, rubric, await this.#noiseOf(series.scorer))
      })
    const items = readinessMap(setup, standingsIn(history.attempts))
    return {
      trends: await Promise.all(trends),
      endedEarly: finished.length - charted.length,
      target: history.target(targetId),
      targets: history.targets,
      items,
      counts: countsIn(items),
      onPaper: setup.job.requirements.filter((text) => !isAskable(text)),
    }
  }

  /** Everything at once, for scripts: every target's map, and every drill that is due. */
  async everything(targetId?: string): Promise<{ interviews: InterviewSummary[]; readiness: Subject[]; due: Drill[] }> {
    const history = await this.history()
    const standingOf = standingsIn(history.attempts)
    const readiness: Subject[] = []
    const isWanted = (one: { targetId: string | null }): boolean => targetId === undefined || one.targetId === targetId
    for (const { id } of targetId ? [history.target(targetId)] : history.targets)
      readiness.push(...readinessMap((await this.#latestFor(history, id)).setup, standingOf))
    return {
      interviews: history.summaries
        .filter(({ practice }) => practice === null)
        .filter(isFinished)
        .filter(isWanted)
        .map(shownSummary),
      readiness,
      due: history.cards
        .filter(({ due }) => due <= history.calendar.today)
        .map(drillOf)
        .filter(isWanted),
    }
  }

  /** One attempt, beside `other` or else the one before it. */
  async question(place: Place, other?: Place, timeZone?: string): Promise<QuestionHistory> {
    const shown = await answeredAt(this.#interviews, place)
    const history = await this.history(timeZone)
    const attempt = history.attemptAt(place)
    const attempts = history.attemptsAt(attempt)
    const position = attempts.indexOf(attempt)
    const against = other ? attempts.find((one) => isAt(one, other)) : attempts[position + 1]
    if (other && !against) throw noSuchAttempt()

    let comparison: QuestionHistory['comparison'] = null
    if (against && against !== attempt) {
      const second = await answeredAt(this.#interviews, against)
      const [earlier, later] = attempts.indexOf(against) > position ? [second, shown] : [shown, second]
      comparison = {
        attempt: attemptView(against),
        review: second.review,
        change: await compareScores(earlier, later, (scorer) => this.#noiseOf(scorer)),
        criteria: compareCriteria(earlier, later),
      }
    }
    const due = history.dueDayOf(attempts)
    const next = history.cards.find((card) => card.due <= history.calendar.today && card.last.text !== attempt.text)
    return {
      language: shown.interview.setup.options.language,
      targetId: attempt.targetId,
      attempts: attempts.map(attemptView).toReversed(),
      shown: { attempt: attemptView(attempt), review: shown.review },
      comparison,
      arranged: arrange(shown),
      rewritten: await this.#stored.note<BetterAnswer>(place.interviewId, rewriteNote(place.number)),
      dueOn: due === null ? null : dateOfDay(due),
      isDue: due !== null && due <= history.calendar.today,
      nextDue: next ? { interviewId: next.last.interviewId, number: next.last.number } : null,
      isRetired: history.retirementsOf(attempts).length > 0,
    }
  }

  async sheet(targetId: string, timeZone?: string): Promise<Sheet> {
    const history = await this.history(timeZone)
    const latest = await this.#latestFor(history, targetId)
    const standingOf = standingsIn(history.attempts)
    const map = readinessMap(latest.setup, standingOf)
    const own = history.attempts.filter((attempt) => attempt.targetId === targetId)
    const weakOnMap = map.flatMap(
      ({ type, text, status }) => (status === 'weak' && standingOf(type, text).evidence) || [],
    )
    const [stories, weak] = [bestStories(own), weakest(weakOnMap, own)]
    const read = (places: Place[]) => Promise.all(places.map((place) => answeredAt(this.#interviews, place)))
    const recent = history.interviewsFor(targetId).filter(isFinished).slice(0, HABITS_FROM_INTERVIEWS)
    const reports = await Promise.all(recent.map(async ({ id }) => buildReport(await this.#interviews.get(id))))

    const options = {
      ...latest.setup.options,
      kind: 'mixed',
      warmUp: false,
      questionCount: MOST.likelyQuestions,
    } as const
    const setup = { ...latest.setup, options, examiner: 'builtin' } as const
    const brief = questionerBrief(
      { ...latest, setup, state: startingState(options) },
      {
        asked: own.slice(0, REMEMBERED_ATTEMPTS),
        attempts: history.attempts.slice(0, REMEMBERED_ATTEMPTS),
      },
    )
    const likely = chooseQuestions(await withMaterial(brief, setup, this.#shelf))
    return {
      target: history.target(targetId),
      language: options.language,
      stories: (await read(stories)).map(storyOf),
      weakSpots: (await read(weak)).map(weakSpotOf),
      habits: habitsIn(reports.flatMap(({ questions }) => questions.flatMap(({ findings }) => findings))),
      likelyQuestions: likely.slice(0, MOST.likelyQuestions).map(({ text }) => shortQuestion(text)),
      isUnchecked: [...stories, ...weak].some(({ examiner }) => examiner === 'builtin'),
    }
  }

  #latestFor(history: History, targetId: string): Promise<Interview> {
    return this.#interviews.get(history.interviewsFor(targetId)[0].id)
  }

  async #noiseOf(scorer: Scorer): Promise<Spread | null> {
    return scorer.examiner === 'builtin' ? NO_NOISE : this.#doctor.noiseOf(scorer)
  }
}
