// Plays a candidate over the HTTP API, following the event stream as the page does.
import { EventEmitter, once } from 'node:events'
import { EventSourceParserStream } from 'eventsource-parser/stream'
import { readSample } from '../../src/content.ts'
import type { NewInterview } from '../../src/interview/options.ts'
import type { InterviewEvent, InterviewView } from '../../src/interview/view.ts'
import type { Report } from '../../src/report/report.ts'
import type { App } from './app.ts'

export async function bodyOf<Body>(request: Promise<Response>): Promise<Body> {
  const response = await request
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`)
  return (await response.json()) as Body
}

export async function joinInterview(app: Pick<App, 'api'>, id: string) {
  const leave = new AbortController()
  const events = new EventEmitter<{ event: [InterviewEvent] }>()
  let view = await bodyOf<InterviewView>(app.api('GET', `interviews/${id}`))
  const see = (next: InterviewView): void => {
    if (next.revision >= view.revision) view = next
  }

  const { body } = await app.api('GET', `interviews/${id}/events`, undefined, leave.signal)
  const follow = async (): Promise<void> => {
    for await (const { data } of body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream()) ?? []) {
      const event = JSON.parse(data) as InterviewEvent
      if (event.type === 'view') see(event.view)
      events.emit('event', event)
    }
  }
  // The stream ends in an error whenever a test leaves, or kills the server.
  follow().catch(() => {})

  const until = async (isDone: (view: InterviewView) => boolean): Promise<InterviewView> => {
    while (!isDone(view)) await once(events, 'event')
    return view
  }
  const myTurn = () => until(({ waitingFor, problem }) => waitingFor !== 'interviewer' || problem !== null)
  const send = async (type: string, text?: string): Promise<void> =>
    see(await bodyOf(app.api('POST', `interviews/${id}/actions`, { type, text, position: view.position })))

  return {
    id,
    events,
    myTurn,
    send,
    leave: () => leave.abort(),
    get view() {
      return view
    },
    /** Answers when it is their turn, and waits for the next. */
    async say(text: string): Promise<InterviewView> {
      await myTurn()
      await send('answer', text)
      return myTurn()
    },
    /** The report once nothing in it is pending. */
    async report(): Promise<Report> {
      for (;;) {
        const { revision } = view
        const report = await bodyOf<Report>(app.api('GET', `interviews/${id}/report`))
        if (!report.pending) return report
        await until((next) => next.revision > revision)
      }
    },
  }
}

export async function startInterview(app: Pick<App, 'api'>, input: Partial<NewInterview> = {}) {
  const { id } = await bodyOf<InterviewView>(
    app.api('POST', 'interviews', { ...readSample(input.language ?? 'en'), ...input }),
  )
  return joinInterview(app, id)
}

export type TestCandidate = Awaited<ReturnType<typeof joinInterview>>
