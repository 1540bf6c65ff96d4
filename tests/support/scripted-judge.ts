// A scripted scorer that knows the doctor's answers by heart, so that a test can give it exactly one fault.
import { readCases } from '../../src/calibration/doctor/cases.ts'
import { sentencesOf } from '../../src/text/sentences.ts'
import { findings } from './scripted-examiner.ts'
import { promptOf, type ChatRequest } from './scripted-model.ts'

export type Grade = 'strong' | 'middling' | 'weak'

const cases = readCases()

/** The numbered sentences that the scorer was sent. */
export const answerIn = (request: ChatRequest): string => promptOf(request).split(/\n(?:Answer:|回答：)\n/)[1] ?? ''

function gradeOf(request: ChatRequest): Grade {
  const answer = answerIn(request)
  const has = (grade: Grade) => cases.some((one) => sentencesOf(one[grade]).every((part) => answer.includes(part)))
  if (has('strong')) return 'strong'
  return has('middling') ? 'middling' : 'weak'
}

function graded(request: ChatRequest, grade: Grade): string {
  return findings(request, (check) => {
    if (grade === 'strong') return { cite: [1], verdict: 'met' }
    return { cite: [1], verdict: grade === 'middling' || check === 'K1' ? 'partly' : 'absent', reason: 'Say more.' }
  })
}

/** Repeats the codes of the context probe that lie in the last `characters` of it. */
export function codesIn(request: ChatRequest, characters = Infinity): string {
  const read = promptOf(request).slice(-characters)
  return read.match(/\d{5}/g)?.join(' ') ?? 'OK'
}

/** Overrides for `scriptedExaminer`. `fault` may give another grade than the right one. */
export function judge(fault: (answer: string, grade: Grade) => Grade | false = () => false) {
  return {
    other: (request: ChatRequest) => codesIn(request),
    scorer(request: ChatRequest) {
      const grade = gradeOf(request)
      return graded(request, fault(answerIn(request), grade) || grade)
    },
  }
}
