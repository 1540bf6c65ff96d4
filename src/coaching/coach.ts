import { questionsOnTopic } from '../examiner/builtin/topic-questions.ts'
import type { InterviewKind } from '../examiner/choices.ts'
import type { Examiners } from '../examiner/examiners.ts'
import type { ExaminerKind } from '../examiner/question.ts'
import { questionerBrief, withMaterial } from '../interview/briefs.ts'
import type { Interview } from '../interview/interview.ts'
import { optionsSchema } from '../interview/options.ts'
import type { InterviewRepository } from '../interview/repository.ts'
import type { Interviews } from '../interview/service.ts'
import type { InterviewView } from '../interview/view.ts'
import type { Shelf } from '../library/shelf.ts'
import type { ModelGateway, Work } from '../model/gateway.ts'
import { scoringsOf } from '../report/total.ts'
import type { QuestionKind } from '../scoring/question-kind.ts'
import { detectLanguage } from '../text/language.ts'
import { oneLine } from '../text/plain.ts'
import { answeredAt, endedInterview } from './answered.ts'
import { holdDebrief, type PanelOptions } from './panel/debrief.ts'
import { DRILL_QUESTIONS, drillSetup, practiceInterview, retryOf } from './practice.ts'
import { nothingOnTopic } from './problems.ts'
import { rewriteNote, type Progress } from './progress.ts'
import type { CoachingRepository } from './repository.ts'
import type { TopicDrill } from './requests.ts'
import { rewrite } from './rewrite.ts'
import type { BetterAnswer, Debrief, Place } from './views.ts'

interface CoachParts {
  interviews: Interviews
  repository: InterviewRepository
  stored: CoachingRepository
  progress: Progress
  examiners: Examiners
  gateway: ModelGateway
  shelf: Shelf
}

interface StoredDebrief {
  debrief: Debrief
  scorings: number
}

const noDocuments = { resume: '', job: '' }
const drillKinds: Partial<Record<QuestionKind, InterviewKind>> = { behavioural: 'behavioural', design: 'system-design' }

/** Rises with each dispute and each answer that is scored late, either of which outdates a debrief. */
const scoringsIn = ({ state }: Interview): number => state.questions.flatMap(scoringsOf).length

/** What the candidate can do about where they stand. */
export class Coach {
  readonly #parts: CoachParts

  constructor(parts: CoachParts) {
    this.#parts = parts
  }

  /** Another interview with the résumé, job, options and rubric of the target's latest. */
  async nextInterview(targetId: string, examiner?: ExaminerKind): Promise<InterviewView> {
    const { interviews, repository, progress } = this.#parts
    const [{ id }] = (await progress.history()).interviewsFor(targetId)
    const { setup } = await repository.get(id)
    const input = { ...setup.options, ...(await repository.documents(id)), examiner: examiner ?? setup.examiner }
    return interviews.start(input, setup.rubric)
  }

  /** By default with the examiner of that attempt. An unfinished retry of the question is taken up again. */
  async retry(place: Place, examiner?: ExaminerKind): Promise<InterviewView> {
    const { interviews, repository, examiners } = this.#parts
    const answered = await answeredAt(repository, place)
    const retry = retryOf(answered, examiners.choose(examiner ?? answered.interview.setup.examiner))
    const unfinished = (await repository.summaries({ limit: 50, areRetries: true })).find(
      (other) =>
        other.status !== 'ended' &&
        other.examiner === retry.setup.examiner &&
        other.asked[0]?.text === answered.question.text,
    )
    return unfinished ? interviews.view(unfinished.id) : interviews.open(retry, noDocuments)
  }

  async drill({ topic, language = detectLanguage(topic), seniority, examiner }: TopicDrill): Promise<InterviewView> {
    const { interviews, repository, examiners, shelf } = this.#parts
    const options = optionsSchema.parse({
      language,
      seniority,
      kind: 'technical',
      questionCount: DRILL_QUESTIONS,
      followUpLimit: 1,
    })
    const setup = drillSetup(oneLine(topic), options, examiners.choose(examiner))
    const empty = practiceInterview(setup, [])
    const brief = questionerBrief(empty, await repository.askedOutside(empty.id))
    const questions = questionsOnTopic(await withMaterial(brief, setup, shelf)).slice(0, DRILL_QUESTIONS)
    const [first] = questions
    if (setup.examiner === 'model') {
      // The model writes its own. The bank only tells what kind of question the topic calls for.
      const kind = (first && drillKinds[first.kind]) ?? options.kind
      return interviews.open(practiceInterview({ ...setup, options: { ...options, kind } }, []), noDocuments)
    }
    if (!first) throw nothingOnTopic(topic)
    const sized = { ...setup, options: { ...options, questionCount: questions.length } }
    return interviews.open(practiceInterview(sized, questions), noDocuments)
  }

  async setDate(targetId: string, date: string | null): Promise<void> {
    const { id } = (await this.#parts.progress.history()).target(targetId)
    await this.#parts.stored.setDate(id, date)
  }

  /** A target goes with its last interview, and then nobody could see or clear its date. */
  async eraseUnusedDates(): Promise<void> {
    const { progress, stored } = this.#parts
    const dated = [...(await stored.dates()).keys()]
    if (dated.length === 0) return
    const { targets } = await progress.history()
    await stored.eraseDates(dated.filter((id) => targets.every((target) => target.id !== id)))
  }

  /** Takes a question out of the drills, or puts it back. The map is as it was. */
  async setRetired(place: Place, isRetired: boolean): Promise<void> {
    const { progress, stored } = this.#parts
    const history = await progress.history()
    const attempts = history.attemptsAt(history.attemptAt(place))
    await (isRetired ? stored.retire(place) : stored.bringBack(history.retirementsOf(attempts)))
  }

  async rewrite(place: Place, signal: AbortSignal): Promise<BetterAnswer> {
    const { repository, gateway } = this.#parts
    const better = await rewrite(await answeredAt(repository, place), gateway, this.#work(place.interviewId, signal))
    await this.#keep(place.interviewId, rewriteNote(place.number), better)
    return better
  }

  /** Null until one has been held on the findings as they now stand. */
  async lastDebrief(id: string): Promise<Debrief | null> {
    const interview = await endedInterview(this.#parts.repository, id)
    const note = await this.#parts.stored.note<StoredDebrief>(id, 'debrief')
    return note?.scorings === scoringsIn(interview) ? note.debrief : null
  }

  /** Makes every check that can refuse a debrief, and returns the way to hold it. */
  async convene(id: string, examiner?: ExaminerKind) {
    const { repository, examiners, gateway } = this.#parts
    const interview = await endedInterview(repository, id)
    const usesModel = examiners.choose(examiner ?? interview.setup.examiner) === 'model'
    return async (signal: AbortSignal, onSpoken?: PanelOptions['onSpoken']): Promise<Debrief> => {
      const work = this.#work(id, signal)
      const debrief = await holdDebrief(interview, { gateway: usesModel ? gateway : null, work, onSpoken })
      await this.#keep(id, 'debrief', { debrief, scorings: scoringsIn(interview) } satisfies StoredDebrief)
      return debrief
    }
  }

  #work(id: string, signal: AbortSignal): Work {
    return { signal, urgency: () => 'waiting', record: (call) => this.#parts.repository.recordCall(id, call) }
  }

  /** The interview may have been deleted while the model wrote. */
  async #keep(id: string, name: string, note: object): Promise<void> {
    await this.#parts.repository.get(id)
    await this.#parts.stored.saveNote(id, name, note)
  }
}
