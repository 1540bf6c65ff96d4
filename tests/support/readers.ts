// Every reader of outside text that Viva wrote itself, and the fragments that are most likely to trip one.
import { cleanText } from '../../src/documents/clean-text.ts'
import { readDocument } from '../../src/documents/read-document.ts'
import { findSections } from '../../src/documents/sections.ts'
import { builtinExaminer } from '../../src/examiner/builtin/builtin-examiner.ts'
import { limits } from '../../src/examiner/choices.ts'
import { readJob } from '../../src/examiner/job.ts'
import { readJudgements } from '../../src/examiner/model/scorer-reply.ts'
import { readSpoken } from '../../src/examiner/model/spoken.ts'
import { readResume } from '../../src/examiner/resume.ts'
import { matchRequirements } from '../../src/interview/match.ts'
import { mayBeQuestion, requestIn } from '../../src/interview/requests.ts'
import { interviewOfTranscript, scoreAll } from '../../src/interview/transcript.ts'
import { readItems } from '../../src/library/read/read-items.ts'
import { withoutReasoning } from '../../src/model/reply.ts'
import { Problem } from '../../src/problem.ts'
import { buildReport } from '../../src/report/build-report.ts'
import { reportMarkdown } from '../../src/report/markdown.ts'
import { maskContacts } from '../../src/text/contacts.ts'
import { findName } from '../../src/text/identity.ts'

export const fragments = [
  ...String.raw`a|A|1|缓|。|，|.|,|?|!|:|;|-|*|#|_|"|'|(|[|{|}|]|<|>|\|/|@|=|&|😀|é`.split('|'),
  ...'a |1.|A. |a.|a-|aB|a@|not |不|I |和|大学|Q: |A: |问：|<think>|</think>|<div>|<li>|{"a":|["|http://|password='.split(
    '|',
  ),
  ...' ,\t,\n,\r\n,|,`,```\n,- ,# ,\0,\u200b,\u0301,\ud800,Skills\n,question\n'.split(','),
]

const job = readJob('Backend engineer\n- Redis caching\n- PostgreSQL tuning')
const work = { signal: new AbortController().signal, urgency: () => 'background' as const }
const bank = (name: string) => (text: string) => readItems({ name, content: Buffer.from(text), mayBeBank: true })

async function scoreText(question: string, reference: string, answer: string): Promise<string> {
  const questions = [{ question, reference, answer, kind: 'experience' as const }]
  return reportMarkdown(
    buildReport(await scoreAll(interviewOfTranscript({ questions }, 'builtin'), builtinExaminer, work)),
  )
}

/** 'refused' is a message for the user. Any other failure is thrown. */
export async function outcomeOf(read: (text: string) => unknown, text: string): Promise<'read' | 'refused'> {
  try {
    await read(text)
    return 'read'
  } catch (error) {
    if (error instanceof Problem) return 'refused'
    throw error
  }
}

/** `length` is the reader's limit in characters, or a million where that is higher. */
export const readers: Record<string, { length: number; read: (text: string) => unknown }> = {
  answer: {
    length: limits.answer,
    read: (text) => [requestIn(text), mayBeQuestion(text), scoreText('Why cache?', 'Reads get faster.', text)].at(-1),
  },
  'question and reference': { length: limits.answer, read: (text) => scoreText(text, text, 'Reads get faster.') },
  'model reply': {
    length: 200_000,
    read: (text) => [readSpoken(withoutReasoning(text)), readJudgements(text, [])],
  },
  job: { length: limits.job, read: (text) => matchRequirements(readJob(text), 'Tuned PostgreSQL.') },
  résumé: {
    length: limits.resume,
    read: (text) => [readResume(text, job), findName(text), maskContacts(text), matchRequirements(job, text)],
  },
  sections: { length: 1_000_000, read: (text) => findSections(cleanText(text)) },
  HTML: { length: 1_000_000, read: (text) => readDocument(Buffer.from(`<html><body>${text}`), 'page.html') },
  'CSV bank': { length: 1_000_000, read: (text) => bank('bank.csv')(`question,answer\n${text}`) },
  'Markdown bank': { length: 1_000_000, read: bank('bank.md') },
  'YAML bank': { length: 1_000_000, read: bank('bank.yaml') },
  'source file': { length: 1_000_000, read: bank('main.ts') },
}
