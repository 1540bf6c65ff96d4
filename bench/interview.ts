// The three waits of an interview, through the HTTP API of the built server, on the paced model.
import { once } from 'node:events'
import type { InterviewEvent } from '../src/interview/view.ts'
import { modelEnv, startApp } from '../tests/support/app.ts'
import { startInterview, type TestCandidate } from '../tests/support/candidate.ts'
import { percentile, type Figure } from './figure.ts'
import { Clock } from './paced/clock.ts'
import { startPacedModel } from './paced/paced-model.ts'
import { answer, FOLLOWED_UP, job, QUESTIONS, replier, resume } from './paced/script.ts'

const TYPING_SPEED = 20

/** Until the first character of whatever follows an answer: streamed text, or a whole turn. */
async function firstCharacter(candidate: TestCandidate, position: number): Promise<void> {
  for (;;) {
    const [event] = (await once(candidate.events, 'event')) as [InterviewEvent]
    const { view } = candidate
    if (view.problem) throw new Error(view.problem.message.en)
    if (view.position > position + 1 || view.status === 'ended' || (event.type === 'text' && event.text)) return
  }
}

/** At a `waitingSpeed` of 1 the waits pass in real time, so Viva's own work counts at its true size. */
async function interview(typingSeconds: number, waitingSpeed: number) {
  const clock = new Clock()
  let wantsFollowUp = false
  const model = await startPacedModel(
    clock,
    replier(() => wantsFollowUp),
  )
  const app = await startApp({ env: modelEnv(model) })
  try {
    clock.setSpeed(waitingSpeed)
    let since = clock.now
    const candidate = await startInterview(app, { resume, job, questionCount: QUESTIONS })
    await candidate.myTurn()
    const firstQuestion = clock.now - since

    const replies: number[] = []
    while (candidate.view.status !== 'ended') {
      clock.setSpeed(TYPING_SPEED)
      await clock.until(clock.now + typingSeconds)
      clock.setSpeed(waitingSpeed)
      const { questions, position } = candidate.view
      wantsFollowUp = FOLLOWED_UP.includes(questions.length) && questions.at(-1)?.turns.length === 1
      since = clock.now
      await Promise.all([firstCharacter(candidate, position), candidate.send('answer', answer(replies.length))])
      replies.push(clock.now - since)
      await candidate.myTurn()
    }
    const { counts } = await candidate.report()
    const report = clock.now - since
    if (counts.scored !== QUESTIONS || replies.length !== QUESTIONS + FOLLOWED_UP.length) {
      throw new Error(`Not the benchmark's interview: ${counts.scored} questions scored, ${replies.length} answers`)
    }
    return { firstQuestion, reply: percentile(replies, 0.5), worstReply: Math.max(...replies), report, ...model.usage }
  } finally {
    await app.stop()
    await model.close()
  }
}

export async function measure(): Promise<Figure[]> {
  const usual = await interview(60, 1)
  const fast = await interview(3, 4)
  const seconds = (key: string, label: string, value: number, against = {}): Figure => ({
    key,
    label,
    value,
    unit: 's',
    ...against,
  })
  const tokens = (key: string, label: string, value: number, against = {}): Figure => ({
    key,
    label,
    value,
    unit: 'tokens',
    ...against,
  })
  return [
    seconds('firstQuestionSeconds', 'Start → first question complete', usual.firstQuestion, {
      baseline: 71.4,
      atMost: 3.5,
    }),
    seconds('replySeconds', 'Answer → first character, median', usual.reply, { baseline: 16.3, atMost: 0.8 }),
    seconds('reportSeconds', 'Last answer → complete report', usual.report, { baseline: 55, atMost: 11 }),
    seconds('modelSeconds', 'Model time, warm-ups included', usual.seconds, { baseline: 310, atMost: 124 }),
    tokens('inputTokens', 'Tokens read', usual.inputTokens, { baseline: 28_591, atMost: 14_000 }),
    tokens('outputTokens', 'Tokens written', usual.outputTokens, { baseline: 7938, atMost: 3170 }),
    tokens('warmUpTokens', 'Tokens read by warm-up calls', usual.warmUpTokens),
    seconds('worstReplySeconds', 'Worst reply', usual.worstReply),
    seconds('fastReplySeconds', 'Typed in 3 s: median reply', fast.reply),
    seconds('fastWorstReplySeconds', 'Typed in 3 s: worst reply', fast.worstReply),
    seconds('fastReportSeconds', 'Typed in 3 s: report', fast.report),
    seconds('fastModelSeconds', 'Typed in 3 s: model time', fast.seconds),
  ]
}
