import { Redirect } from 'wouter'
import type { InterviewView } from '../../../src/interview/view.ts'
import { useReport } from '../api/interview.ts'
import { Loaded } from '../ui/loaded.tsx'
import { Waiting } from '../ui/waiting.tsx'
import { questionPath } from './api.ts'
import { useStrings } from './strings.ts'

/** Waits for a retry's score, and goes on to the comparison. The report deals with a failure. */
export function RetryEnded({ view }: { view: InterviewView }) {
  const t = useStrings()
  const query = useReport(view)
  return (
    <Loaded query={query}>
      {({ questions: [question] }) => {
        if (!question) return <Redirect href="/" replace />
        if (question.status !== 'unscored')
          return <Redirect href={`/${questionPath({ interviewId: view.id, number: question.number })}`} replace />
        if (!question.pending || view.problem) return <Redirect href={`/interviews/${view.id}/report`} replace />
        return (
          <div className="pb-8">
            <Waiting>{t('scoring')}</Waiting>
          </div>
        )
      }}
    </Loaded>
  )
}
