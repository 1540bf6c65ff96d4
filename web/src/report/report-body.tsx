// Draws a report and fetches nothing, so any page can show one.
import { useState, type ReactNode } from 'react'
import type { Report, ReportQuestion } from '../../../src/report/report.ts'
import { useTranscriptStrings } from '../transcript/strings.ts'
import { Transcript } from '../transcript/transcript.tsx'
import { Notice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { CitationLegend } from './cited-text.tsx'
import { Fixes } from './fixes.tsx'
import { QuestionReview } from './question-review.tsx'
import { Scorecard } from './scorecard.tsx'
import type { Selection } from './selection.ts'
import { useStrings } from './strings.ts'

interface ReportBodyProps {
  report: Report
  belowFindings?: (question: ReportQuestion) => ReactNode
}

export function ReportBody({ report, belowFindings }: ReportBodyProps) {
  const t = useStrings()
  const transcript = useTranscriptStrings()
  const [selection, setSelection] = useState<Selection>()
  const { notices, practise, questions, warmUp, language, rubric, promptVersions } = report
  return (
    <div className="space-y-8">
      <Notice>{[...notices, report.calibration.statement].join('\n')}</Notice>
      <div className="grid gap-x-6 gap-y-8 md:grid-cols-[2fr_3fr] print:grid-cols-[2fr_3fr]">
        <Scorecard report={report} />
        <Fixes report={report} onSelect={setSelection} />
      </div>
      {practise.length > 0 && (
        <Section title={t('practise')}>
          <ul className="card list-disc space-y-1.5 py-4 pr-5 pl-9 text-sm marker:text-accent">
            {practise.map((item) => (
              <li key={item} className="verbatim">
                {item}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {questions.length > 0 && (
        <Section className="break-before-page" title={t('questions')} aside={<CitationLegend />}>
          <div className="space-y-5">
            {questions.map((question) => (
              <QuestionReview
                key={question.number}
                question={question}
                language={language}
                selection={selection?.question === question.number ? selection : undefined}
                onSelect={setSelection}
              >
                {belowFindings?.(question)}
              </QuestionReview>
            ))}
          </div>
        </Section>
      )}
      {warmUp.length > 0 && (
        <Section title={transcript('warmUp')}>
          <div className="card p-4 sm:p-6">
            <Transcript turns={warmUp} language={language} />
          </div>
        </Section>
      )}
      <p className="text-xs text-muted">
        {t('provenance', { rubric: rubric.name, version: rubric.version })}
        {promptVersions.length > 0 && ` · ${t('prompts', { versions: promptVersions.join(', ') })}`}
      </p>
    </div>
  )
}
