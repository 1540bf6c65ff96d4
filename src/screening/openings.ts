import { randomBytes } from 'node:crypto'
import { freezeModels } from '../examiner/frozen-models.ts'
import { readJob } from '../examiner/job.ts'
import { checkJob, newId } from '../interview/new-interview.ts'
import { detectLanguage } from '../text/language.ts'
import { daysAfter, now } from '../time.ts'
import type { JoinedCandidate } from './candidate-repository.ts'
import { completeQuestions, draftQuestions } from './core-questions.ts'
import { openingView } from './opening-view.ts'
import type { CoreQuestion, DraftRequest, NewOpening, Opening } from './opening.ts'
import type { Parts } from './parts.ts'
import { madeFromFolder, noSuchCandidate } from './problems.ts'
import type { Retention } from './retention.ts'
import type { Link, OpeningSummary, OpeningView } from './views.ts'

const newToken = (): string => randomBytes(24).toString('base64url')

/** The owner's openings, and whom they invite. */
export class Openings {
  readonly #parts: Parts
  readonly #retention: Retention

  constructor(parts: Parts, retention: Retention) {
    this.#parts = parts
    this.#retention = retention
  }

  /** Questions and key points to edit before they are frozen. Nothing is stored. */
  async draft(request: DraftRequest, signal: AbortSignal, onDone?: (done: number) => void): Promise<CoreQuestion[]> {
    const desk = this.#deskFor(request, signal)
    return completeQuestions(await draftQuestions(request, desk), desk, onDone)
  }

  async create(input: NewOpening, signal = new AbortController().signal): Promise<OpeningView> {
    const { job, resumeQuestions, seniority, persona, followUpLimit, readers, retentionDays } = input
    const rubric = await this.#parts.rubrics.get(input.rubric)
    const desk = this.#deskFor(input, signal)
    const opening: Opening = {
      id: newId(),
      createdAt: now(),
      title: desk.job.title,
      job,
      questions: await completeQuestions(input.questions ?? (await draftQuestions(input, desk)), desk),
      resumeQuestions,
      options: { language: desk.language, seniority, persona, followUpLimit },
      examiner: desk.kind,
      models: desk.models,
      rubric,
      readers,
      retentionDays,
      folder: null,
    }
    await this.#parts.openings.save(opening)
    return openingView(opening, this.#parts.models)
  }

  async list(): Promise<OpeningSummary[]> {
    const openings = await this.#parts.openings.list()
    return openings.map(({ id, createdAt, title, examiner, retentionDays, folder, candidates }) => ({
      id,
      createdAt,
      title,
      examiner,
      retentionDays,
      folder,
      candidates,
    }))
  }

  async delete(id: string): Promise<void> {
    await this.#parts.openings.get(id)
    await this.#retention.eraseOpening(id)
  }

  /** The name of someone who never starts is kept as long as their link, or the opening's retention if that is longer. */
  async invite(id: string, { names, days }: { names: string[]; days: number }): Promise<Link[]> {
    const { retentionDays, folder } = await this.#parts.openings.get(id)
    if (folder) throw madeFromFolder()
    const time = now()
    const links = names.map((name) => ({ id: newId(), name, token: newToken(), expiresAt: daysAfter(time, days) }))
    const common = { opening_id: id, created_at: time, erase_at: daysAfter(time, Math.max(days, retentionDays)) }
    await this.#parts.candidates.insert(
      links.map(({ expiresAt, ...link }) => ({ ...link, ...common, expires_at: expiresAt })),
    )
    return links
  }

  /** The old link stops working. The erasure date that a candidate was told never moves. */
  async renewLink(openingId: string, id: string, days: number): Promise<Link> {
    const { name, file, interview_id, erase_at } = await this.#candidate(openingId, id)
    if (file) throw madeFromFolder()
    const wanted = daysAfter(now(), days)
    const eraseAt = interview_id === null && wanted > erase_at ? wanted : erase_at
    const link = { id, name, token: newToken(), expiresAt: wanted < eraseAt ? wanted : eraseAt }
    await this.#parts.candidates.update({ id, token: link.token, expires_at: link.expiresAt, erase_at: eraseAt })
    return link
  }

  async eraseCandidate(openingId: string, id: string): Promise<void> {
    await this.#retention.erase([await this.#candidate(openingId, id)])
  }

  async #candidate(openingId: string, id: string): Promise<JoinedCandidate> {
    const [candidate] = await this.#parts.candidates.inOpening(openingId, id)
    if (!candidate) throw noSuchCandidate()
    return candidate
  }

  #deskFor({ job, language, seniority, examiner }: DraftRequest, signal: AbortSignal) {
    checkJob(job)
    const kind = this.#parts.examiners.choose(examiner)
    const models = kind === 'model' ? freezeModels(this.#parts.models.gateway) : null
    return {
      kind,
      models,
      seniority,
      job: readJob(job),
      language: language ?? detectLanguage(job),
      examiner: this.#parts.examiners.get(kind, models ?? undefined),
      work: { signal, urgency: () => 'waiting' as const },
    }
  }
}
