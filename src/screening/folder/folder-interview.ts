// A transcript as a candidate's stored interview, which is also the record of what has been paid for.
import { parse } from 'node:path'
import type { WrittenQuestion } from '../../examiner/question.ts'
import type { Interview, Question } from '../../interview/interview.ts'
import { interviewOfTranscript } from '../../interview/transcript.ts'
import type { ProblemRecord } from '../../problem.ts'
import { findName } from '../../text/identity.ts'
import { setupFor } from '../candidate-interview.ts'
import { questionKey } from '../core-questions.ts'
import type { Opening } from '../opening.ts'
import type { TranscriptFile } from './read-folder.ts'

/** An answer waits as unscored, and not as pending, so that no server takes up work that the command is doing. */
const notReached: ProblemRecord = {
  code: 'not-reached',
  message: {
    en: '`viva screen` has not reached this answer. If it has stopped, run it again.',
    zh: '`viva screen` 还没有评到这个回答。如果它已停止，请再次运行。',
  },
}

/** A file is often called after its candidate. One called after its subject must not have that masked in the answers. */
function nameToMask({ job, questions }: Opening, { name, file, entries }: TranscriptFile): string | null {
  if (name) return findName(`Name: ${name}`)
  const guess = findName(
    parse(file)
      .name.replace(/[\d_-]+/g, ' ')
      .replace(/\b(?:interview|transcript)\b|面试(?:记录)?/gi, ' '),
  )
  const subject = JSON.stringify([job, questions, entries.map(({ question, reference }) => [question, reference])])
  return guess?.split(' ').some((part) => new RegExp(`(?<![a-z])${part}(?![a-z])`, 'i').test(subject)) ? null : guess
}

export function folderInterview(opening: Opening, id: string, transcript: TranscriptFile): Interview {
  const { entries } = transcript
  const core = new Map<string, WrittenQuestion>(
    opening.questions.map((question) => [questionKey(question.text), question]),
  )
  const interview = interviewOfTranscript({ job: opening.job, questions: entries }, opening.examiner, opening.rubric)
  const questions = interview.state.questions.map((own, index): Question => {
    const followUps = (entries[index]?.followUps ?? []).flatMap(({ question, answer }) => [
      { role: 'interviewer', kind: 'follow-up', text: question } as const,
      ...(answer ? [{ role: 'candidate', kind: 'answer', text: answer } as const] : []),
    ])
    const turns = [...own.turns, ...followUps]
    const isAnswered = turns.some(({ kind }) => kind === 'answer')
    const shared = core.get(questionKey(own.text))
    return {
      ...own,
      ...(shared && { ...shared, isCore: true }),
      turns,
      stage: isAnswered ? 'answered' : 'skipped',
      assessment: isAnswered ? { status: 'unscored', problem: notReached } : null,
    }
  })
  const setup = { ...setupFor(opening, questions.length), candidateName: nameToMask(opening, transcript) }
  return { ...interview, id, setup, state: { ...interview.state, questions, isReportSaved: true } }
}

const saidIn = ({ text, kind, turns }: Question): string => JSON.stringify([text, kind, turns])

/** Keeps each earlier result whose question, answer and key points have not changed. */
export function withEarlierResults(fresh: Interview, earlier: Interview): Interview {
  const known = new Map(earlier.state.questions.map((question) => [saidIn(question), question]))
  const questions = fresh.state.questions.map((question) => {
    const before = known.get(saidIn(question))
    const keyPoints = question.keyPoints ?? (question.isCore ? null : (before?.keyPoints ?? null))
    const isSame = before !== undefined && JSON.stringify(before.keyPoints) === JSON.stringify(keyPoints)
    return isSame ? { ...before, isCore: question.isCore } : question
  })
  return { ...fresh, state: { ...fresh.state, questions } }
}

/** Whether ratings and overrides that were made of the one still speak of the other. */
export function saysTheSame(...both: [Interview, Interview]): boolean {
  const [a, b] = both.map(({ state }) => JSON.stringify(state.questions.map(({ turns }) => turns)))
  return a === b
}
