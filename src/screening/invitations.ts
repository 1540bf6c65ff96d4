import type { Action } from '../interview/options.ts'
import { tooLong } from '../interview/problems.ts'
import { mayBeQuestion, requestIn } from '../interview/requests.ts'
import type { InterviewEvent, InterviewView } from '../interview/view.ts'
import { daysAfter, now } from '../time.ts'
import { candidateInterview } from './candidate-interview.ts'
import { candidateView, invitationOf, type Invitation } from './candidate-view.ts'
import { screeningLimits } from './limits.ts'
import { modelProblemOf } from './opening-view.ts'
import type { Parts } from './parts.ts'
import { cannotStartNow, linkExpired, noSuchLink, notStarted, tooManyRequests } from './problems.ts'
import type { Retention } from './retention.ts'
import { hasLapsed } from './rows.ts'

/** Whoever starts a minute before their link expires still has this long to finish. */
const DAYS_TO_FINISH = 1
/** Answers are bounded by the follow-up limit. This bounds the rest, and so what a link can store and spend. */
const MOST_REQUESTS_IN_QUESTION = 10

function staysOnQuestion(action: Action): boolean {
  if (action.type !== 'answer') return action.type === 'rephrase'
  const request = requestIn(action.text)
  return request === null ? mayBeQuestion(action.text) : request !== 'skip' && request !== 'end'
}

/** Everything that a candidate's link can do. The token names the candidate, and nothing here takes any other id. */
export class Invitations {
  readonly #parts: Parts
  readonly #retention: Retention

  constructor(parts: Parts, retention: Retention) {
    this.#parts = parts
    this.#retention = retention
  }

  /** Throws unless the link opens something. */
  async check(token: string): Promise<void> {
    await this.#candidate(token)
  }

  async get(token: string): Promise<Invitation> {
    const candidate = await this.#candidate(token)
    return invitationOf(candidate, await this.#parts.openings.get(candidate.opening_id))
  }

  /** A link has one interview: starting again gives the same one. */
  async start(token: string, resume: string): Promise<Invitation> {
    const { openings, candidates, interviews, models } = this.#parts
    const candidate = await this.#candidate(token)
    if (candidate.interview_id !== null) return this.get(token)
    if (resume.length > screeningLimits.resume) throw tooLong({ en: 'The résumé', zh: '简历' }, screeningLimits.resume)
    const opening = await openings.get(candidate.opening_id)
    if (modelProblemOf(opening, models)) throw cannotStartNow()

    const { id, expires_at } = candidate
    const documents = { resume: opening.resumeQuestions > 0 ? resume : '', job: opening.job }
    await interviews.open(candidateInterview(opening, candidate, documents.resume), documents).catch((error: unknown) =>
      // Another tab or server may have been first.
      interviews.view(id).catch(() => Promise.reject(error as Error)),
    )
    const eraseAt = daysAfter(now(), opening.retentionDays)
    const finishBy = [expires_at ?? '', daysAfter(now(), DAYS_TO_FINISH)].toSorted().at(-1) ?? eraseAt
    const change = { id, interview_id: id, erase_at: eraseAt, expires_at: finishBy < eraseAt ? finishBy : eraseAt }
    if ((await candidates.update(change)) === 0) await this.#retention.erase([candidate])
    return this.get(token)
  }

  async view(token: string): Promise<InterviewView> {
    return candidateView(await this.#parts.interviews.view(await this.#interviewId(token)))
  }

  async act(token: string, action: Action): Promise<InterviewView> {
    const { interviews } = this.#parts
    const id = await this.#interviewId(token)
    if (action.type === 'retry' || staysOnQuestion(action)) {
      const view = await interviews.view(id)
      // Scoring again is the owner's to ask for.
      if (action.type === 'retry' && !view.problem) return candidateView(view)
      const requests = view.questions.at(-1)?.turns.filter(({ kind }) => kind === 'request') ?? []
      if (action.type !== 'retry' && requests.length >= MOST_REQUESTS_IN_QUESTION) throw tooManyRequests()
    }
    return candidateView(await interviews.act(id, action))
  }

  /** As `Interviews.watch`. A link that has expired or been replaced meanwhile hears `deleted`, and nothing more. */
  async watch(token: string, signal: AbortSignal, listener: (event: InterviewEvent) => void): Promise<void> {
    let isOpen = Promise.resolve(true)
    const pass = async (event: InterviewEvent): Promise<boolean> => {
      const isValid = event.type === 'text' || (await this.#candidate(token).then(Boolean, () => false))
      if (!isValid || event.type === 'deleted') listener({ type: 'deleted' })
      else listener(event.type === 'text' ? event : { type: 'view', view: candidateView(event.view) })
      return isValid
    }
    await this.#parts.interviews.watch(await this.#interviewId(token), signal, (event) => {
      isOpen = isOpen.then((wasOpen) => wasOpen && pass(event))
    })
  }

  /** The candidate's own request to be forgotten. */
  async withdraw(token: string): Promise<void> {
    await this.#retention.erase([await this.#candidate(token)])
  }

  async #candidate(token: string) {
    const candidate = await this.#parts.candidates.withToken(token)
    if (!candidate) throw noSuchLink()
    if (hasLapsed(candidate)) throw linkExpired()
    return candidate
  }

  async #interviewId(token: string): Promise<string> {
    const { interview_id: id } = await this.#candidate(token)
    if (id === null) throw notStarted()
    return id
  }
}
