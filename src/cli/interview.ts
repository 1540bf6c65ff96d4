import { createInterface } from 'node:readline'
import { z } from 'zod'
import { topicDrillSchema } from '../coaching/requests.ts'
import { readSample } from '../content.ts'
import { limits } from '../examiner/choices.ts'
import { newInterviewSchema, type NewInterview } from '../interview/options.ts'
import type { Interviews } from '../interview/service.ts'
import { OTHER_MODEL } from '../interview/side.ts'
import type { InterviewView } from '../interview/view.ts'
import { invalidInput } from '../invalid-input.ts'
import { Problem } from '../problem.ts'
import type { Language } from '../text/language.ts'
import type { Viva } from '../viva.ts'
import { listedCandidate, typingCandidate, type Candidate } from './candidate.ts'
import { Conversation } from './conversation.ts'
import { finishReport } from './finish-report.ts'
import { readJsonFile } from './json-file.ts'
import { printReport } from './print-report.ts'
import { tellChange } from './progress.ts'
import { readWithWarnings } from './read.ts'
import { chosenRubric } from './rubric-option.ts'
import { tell } from './terminal.ts'
import { warnOfUnscored } from './unscored.ts'
import { withViva } from './with-viva.ts'

type InterviewOptions = Partial<Omit<NewInterview, 'questionCount' | 'rubric'>> & {
  rubric?: string
  title?: string
  sample?: Language
  continue?: string
  retry?: string
  drill?: string
  questions?: number
  answers?: string
  ephemeral?: boolean
  json?: boolean
}

/** A title is easily given where a file belongs. */
async function jobIn(file: string): Promise<string> {
  const { text } = await readWithWarnings(file).catch((error: unknown) => {
    if (!(error instanceof Problem && error.code === 'file-missing')) throw error
    throw new Problem(error.code, {
      en: `${error.text.en} For a job title, use --title.`,
      zh: `${error.text.zh}只给职位名称请用 --title。`,
    })
  })
  return text
}

async function inputOf(options: InterviewOptions): Promise<NewInterview> {
  const sample = options.sample && readSample(options.sample)
  const resume = options.resume ? (await readWithWarnings(options.resume)).text : sample?.resume
  const job = options.job ? await jobIn(options.job) : (options.title ?? sample?.job)
  if (resume === undefined || job === undefined) {
    throw new Problem('missing-input', {
      en: 'Give --resume FILE with --job FILE or --title TEXT, or try --sample en.',
      zh: '请提供 --resume 文件，以及 --job 文件或 --title 职位名称；也可以试试 --sample zh。',
    })
  }
  return newInterviewSchema.parse({ ...options, questionCount: options.questions, resume, job })
}

/** Reads and checks the input before the engine is opened. */
async function starterFor(options: InterviewOptions): Promise<(viva: Viva) => Promise<InterviewView>> {
  const { continue: earlier, retry, drill: topic, examiner } = options
  if (earlier !== undefined) {
    return async ({ interviews }) => {
      const { problem } = await interviews.ownView(earlier)
      if (problem?.code !== OTHER_MODEL) await interviews.act(earlier, { type: 'retry' })
      return interviews.act(earlier, { type: 'resume' })
    }
  }
  if (retry !== undefined) {
    const [interviewId = '', number = '1'] = retry.split('/')
    return ({ coach }) => coach.retry({ interviewId, number: Number(number) }, examiner)
  }
  if (topic !== undefined) {
    const drill = topicDrillSchema.safeParse({ ...options, topic })
    if (!drill.success) throw invalidInput('--drill', drill.error)
    return ({ coach }) => coach.drill(drill.data)
  }
  const input = await inputOf(options)
  return async ({ interviews, rubrics }) => interviews.start(input, await chosenRubric(rubrics, options.rubric))
}

async function candidateFor(answers: string[] | undefined, language: Language): Promise<Candidate> {
  if (answers) return listedCandidate(answers.values())
  if (process.stdin.isTTY) return typingCandidate(language)
  return listedCandidate(createInterface({ input: process.stdin })[Symbol.asyncIterator]())
}

/** Goes on until the interview ends, or a person pauses it. */
async function converse(interviews: Interviews, id: string, candidate: Candidate): Promise<InterviewView> {
  const conversation = new Conversation()
  for (
    let view = await interviews.turnOver(id, conversation.show);
    ;
    view = await interviews.turnOver(id, conversation.show)
  ) {
    if (view.status === 'ended' || (view.status === 'paused' && candidate.isTyping)) return view
    if (view.problem && view.position === 0 && !candidate.isTyping)
      throw new Problem(view.problem.code, view.problem.message)
    if (view.problem) tell(view.problem.message)
    const action = await (view.problem ? candidate.afterProblem(view) : candidate.next(view))
    if (view.problem && action.type === 'end') process.exitCode = 1
    if (candidate.isTyping && action.type === 'answer') conversation.skipTurn()
    await interviews.act(id, action)
  }
}

export async function interview(options: InterviewOptions): Promise<void> {
  const answers =
    options.answers === undefined
      ? undefined
      : await readJsonFile(options.answers, z.array(z.string().max(limits.answer)))
  const start = await starterFor(options)
  await withViva(options, async (viva) => {
    const { interviews, home } = viva
    const started = await start(viva)
    const { id, title, model } = started
    tell({ en: `${title} · ${model ?? 'built-in examiner'} · ${id}`, zh: `${title} · ${model ?? '内置考官'} · ${id}` })

    const view = await converse(interviews, id, await candidateFor(answers, started.options.language)).finally(() =>
      process.stdin.destroy(),
    )
    if (view.status === 'paused' && !home.isEphemeral) {
      return tell({
        en: `Paused. Go on with: viva interview --continue ${id}`,
        zh: `已暂停。继续请运行：viva interview --continue ${id}`,
      })
    }
    await interviews.act(id, { type: 'end' })
    const report = await finishReport(interviews, id)
    printReport(report, options)
    warnOfUnscored(report)
    if (view.practice === 'retry' && report.overall !== null) await tellChange(viva, id)
    const path = interviews.reportPath(id)
    if (path) tell({ en: `\nSaved as ${path}`, zh: `\n已保存到 ${path}` })
  })
}
