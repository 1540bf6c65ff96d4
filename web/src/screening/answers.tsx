import { useState } from 'react'
import type { ReportQuestion } from '../../../src/report/report.ts'
import type { CandidateDetail } from '../../../src/screening/views.ts'
import { CitationLegend } from '../report/cited-text.tsx'
import { QuestionReview } from '../report/question-review.tsx'
import type { Selection } from '../report/selection.ts'
import { QuestionHeading, type AskedQuestion } from '../transcript/question-heading.tsx'
import { Transcript } from '../transcript/transcript.tsx'
import { Section } from '../ui/page.tsx'
import { useReviewStrings } from './strings.ts'

/** Advice speaks to the candidate, who is not the reader here. */
const withoutAdvice = (question: ReportQuestion): ReportQuestion => ({
  ...question,
  findings: question.findings.map((finding) => ({ ...finding, advice: undefined })),
})

/** A candidate's words, with the machine's findings once those are revealed. */
export function Answers({ detail: { opening, candidate, questions, report } }: { detail: CandidateDetail }) {
  const t = useReviewStrings()
  const [selection, setSelection] = useState<Selection>()
  const isCore = ({ number, turns }: AskedQuestion): boolean =>
    opening.questions.length === 0 ||
    candidate.answers.some((answer) => answer.number === number) ||
    opening.questions.some(({ text }) => text === turns[0]?.text)
  const parts = Object.groupBy(questions, (question) => (isCore(question) ? 'coreAnswers' : 'otherAnswers'))

  function show(question: AskedQuestion) {
    const { number, turns } = question
    const scored = report?.questions.find((reported) => reported.number === number)
    return scored ? (
      <QuestionReview
        key={number}
        question={withoutAdvice(scored)}
        language={opening.language}
        selection={selection?.question === number ? selection : undefined}
        onSelect={setSelection}
      />
    ) : (
      <article key={number} className="card space-y-3 p-4 sm:p-6">
        <QuestionHeading question={question} level={3} />
        <Transcript turns={turns} language={opening.language} />
      </article>
    )
  }

  return (
    <>
      {(['coreAnswers', 'otherAnswers'] as const).map(
        (part) =>
          parts[part] && (
            <Section key={part} title={t(part)} aside={report && <CitationLegend />}>
              <div className="space-y-5">{parts[part].map(show)}</div>
            </Section>
          ),
      )}
    </>
  )
}
