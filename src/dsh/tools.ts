// The six tools as the chat's model sees them. Every byte here is sent with each of DSH's requests.
import type { Context } from '../../plugins/host/src/context.ts'
import { registerTool } from '../../plugins/host/src/tools.ts'
import type { Chat } from './chat.ts'
import { parameters } from './parameters.ts'

export function registerTools(ctx: Context, chat: () => Promise<Chat>): void {
  registerTool(ctx, {
    name: 'resume_reader',
    description:
      'First step of a mock interview (模拟面试). Reads a résumé and gives a handle. The text is private: never open the file with another tool.',
    parameters: parameters.resume,
    run: async (args, call) => (await chat()).documents.readResume(args, call),
  })
  registerTool(ctx, {
    name: 'jd_parser',
    description: 'Reads the job description for a mock interview and gives a handle.',
    parameters: parameters.job,
    run: async (args, call) => (await chat()).documents.readJob(args, call),
  })
  registerTool(ctx, {
    name: 'question_generator',
    description:
      'Starts or resumes a mock interview and gives its current question. Show the user `notice` first, then `fromResume` and `ask`, word for word. Write no questions, hints or scores yourself.',
    parameters: parameters.start,
    run: async (args, call) => (await chat()).start(args, call),
  })
  registerTool(ctx, {
    name: 'answer_prober',
    description:
      "Call once each time the user replies to an interview question: it takes the user's message itself. Gives a follow-up or the next question.",
    parameters: parameters.answer,
    run: async (args, call) => (await chat()).answer(args, call),
  })
  registerTool(ctx, {
    name: 'dimension_scorer',
    description: "Gives an ended interview's scores out of 100, by dimension and by question.",
    parameters: parameters.scores,
    run: async (args, call) => (await chat()).scores(args, call),
  })
  registerTool(ctx, {
    name: 'report_writer',
    description: "Gives an ended interview's total, the costliest things to fix and the path of the full report.",
    parameters: parameters.report,
    run: async (args, call) => (await chat()).report(args, call),
  })
}
