// An interview through DSH's tools. The chat's model only carries messages: the engine asks, probes and scores.
import { addAbortListener } from 'node:events'
import { isSubagent, type Context } from '../../plugins/host/src/context.ts'
import type { ToolCall } from '../../plugins/host/src/tools.ts'
import { isHeadless } from '../../plugins/host/src/typed-messages.ts'
import { newInterviewSchema } from '../interview/options.ts'
import { OTHER_MODEL } from '../interview/side.ts'
import type { InterviewView } from '../interview/view.ts'
import type { Report } from '../report/report.ts'
import type { Viva } from '../viva.ts'
import { markAsked, typedReply } from './bookmark.ts'
import { ChatDocuments } from './chat-documents.ts'
import { chatNotice, requireConsent, requireTakeOver } from './consent.ts'
import { findingsSummary, reportSummary, scoreSummary, turnSummary } from './summaries.ts'
import type { Arguments } from './parameters.ts'

/** Stopping a turn in DSH ends the wait. The engine's work goes on, and is there for the next call. */
async function unlessStopped<Value>(work: Promise<Value>, { signal }: ToolCall): Promise<Value> {
  const stopped = Promise.withResolvers<never>()
  const listener = addAbortListener(signal, () => stopped.reject(signal.reason))
  return Promise.race([work, stopped.promise]).finally(() => listener[Symbol.dispose]())
}

export class Chat {
  readonly documents: ChatDocuments
  readonly #ctx: Context
  readonly #viva: Viva

  constructor(ctx: Context, viva: Viva) {
    this.documents = new ChatDocuments(ctx)
    this.#ctx = ctx
    this.#viva = viva
  }

  async start({ interview, ...wanted }: Arguments['start'], call: ToolCall) {
    this.#requireCandidate(call)
    const view = await (interview ? this.#resume(interview, call) : this.#begin(wanted, call))
    const notice = chatNotice[view.options.language]
    return { notice, examiner: view.model ?? 'builtin', ...(await this.#nextTurn(view.id, call)) }
  }

  async answer({ interview, skip, answer }: Arguments['answer'], call: ToolCall) {
    this.#requireCandidate(call)
    const view = await this.#open(interview, call)
    const { id, position } = view
    const typed = typedReply(this.#viva.home, view, call.agent)
    if (typed === null) {
      const note = 'Nothing was recorded, as the user has not seen this yet. The interview has moved on.'
      return { note, ...(await this.#nextTurn(id, call)) }
    }
    const text = skip ? null : this.#answerFrom(typed, answer)
    await this.#viva.interviews.act(id, text === null ? { type: 'skip', position } : { type: 'answer', text, position })
    return this.#nextTurn(id, call)
  }

  async scores({ question, ...wanted }: Arguments['scores'], call: ToolCall) {
    const report = await this.#finishedReport(wanted, call)
    return question === undefined ? scoreSummary(report) : findingsSummary(report, question)
  }

  async report(wanted: Arguments['report'], call: ToolCall) {
    const report = await this.#finishedReport(wanted, call)
    return reportSummary(report, this.#viva.interviews.reportPath(report.id))
  }

  #requireCandidate({ agent }: ToolCall): void {
    if (isSubagent(agent) && !isHeadless(this.#ctx)) {
      throw new Error('A subagent cannot hear the user. Run the interview in the main conversation.')
    }
  }

  #answerFrom(typed: string, given: string | undefined): string {
    if (isHeadless(this.#ctx)) {
      if (given) return given
      throw new Error('Nobody can type in a headless run. Give `answer`.')
    }
    if (typed) return typed
    throw new Error('The user has not replied to the current question. Show it, and end your turn.')
  }

  async #begin(wanted: Omit<Arguments['start'], 'interview'>, call: ToolCall): Promise<InterviewView> {
    const resume = this.documents.textOf(call.agent, 'resume', wanted.resume)
    const job = this.documents.textOf(call.agent, 'job', wanted.job)
    await requireConsent(this.#ctx, call, this.#viva.models, wanted.examiner)
    return this.#viva.interviews.start(newInterviewSchema.parse({ ...wanted, resume, job }))
  }

  async #resume(interview: string, call: ToolCall): Promise<InterviewView> {
    const view = await this.#open(interview, call)
    if (view.status === 'ended') return view
    await this.#retry(view, call)
    return this.#viva.interviews.act(view.id, { type: 'resume' })
  }

  async #retry({ id, problem }: InterviewView, call: ToolCall): Promise<void> {
    if (problem?.code === OTHER_MODEL) await requireTakeOver(this.#ctx, call, this.#viva.models)
    await this.#viva.interviews.act(id, { type: 'retry' })
  }

  /** Consent is checked on every call, since the user may change the model or withdraw it at any time. */
  async #open(interview: string, call: ToolCall): Promise<InterviewView> {
    const { interviews, models } = this.#viva
    const id = interview === 'last' ? (await interviews.list({ limit: 1 }))[0]?.id : interview
    const { examiner } = await interviews.ownView(id ?? interview)
    await requireConsent(this.#ctx, call, models, examiner)
    return interviews.view(id ?? interview)
  }

  async #nextTurn(id: string, call: ToolCall) {
    const view = await unlessStopped(this.#viva.interviews.turnOver(id), call)
    markAsked(this.#viva.home, view, call.agent)
    return turnSummary(view)
  }

  async #finishedReport({ interview, end, retry }: Arguments['scores'], call: ToolCall): Promise<Report> {
    const { interviews } = this.#viva
    const { id, status } = await this.#open(interview, call)
    if (status !== 'ended' && !end)
      throw new Error('The interview is still going. If the user wants to stop, give `end`.')
    const ended = await interviews.act(id, { type: 'end' })
    if (retry) await this.#retry(ended, call)
    const { problem } = await unlessStopped(interviews.settled(id), call)
    if (problem) throw new Error(`${problem.message.en} To try again, call dimension_scorer with \`retry\`.`)
    return interviews.report(id)
  }
}
