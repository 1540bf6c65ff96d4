import { Download, Printer, RefreshCw } from 'lucide-react'
import { Link, Redirect, useParams } from 'wouter'
import type { InterviewView } from '../../../src/interview/view.ts'
import type { Report } from '../../../src/report/report.ts'
import { interviewPath, useInterviewAction, useLiveInterview, useReport } from '../api/interview.ts'
import { apiUrl } from '../api/request.ts'
import { DebriefSection } from '../coaching/debrief.tsx'
import { QuestionActions } from '../coaching/question-actions.tsx'
import { useLanguage } from '../i18n/i18n.ts'
import { InterviewGone } from '../interview/interview-gone.tsx'
import { Button, buttonClass } from '../ui/button.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Page } from '../ui/page.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { Waiting } from '../ui/waiting.tsx'
import { DisputeForm } from './disputes.tsx'
import { ModelCalls } from './model-calls.tsx'
import { ReportBody } from './report-body.tsx'
import { useStrings } from './strings.ts'

const exports = { Markdown: { path: 'report.md', extension: 'md' }, JSON: { path: 'report', extension: 'json' } }

export default function ReportPage() {
  const { id } = useParams<{ id: string }>()
  const { query, isGone, isReconnecting } = useLiveInterview(id)
  if (isGone) return <InterviewGone />
  return (
    <Loaded query={query}>
      {(view) =>
        view.status === 'ended' ? (
          <LiveReport view={view} isReconnecting={isReconnecting} />
        ) : (
          <Redirect href={`/interviews/${id}`} replace />
        )
      }
    </Loaded>
  )
}

function LiveReport({ view, isReconnecting }: { view: InterviewView; isReconnecting: boolean }) {
  const t = useStrings()
  const { id, revision } = view
  const query = useReport(view)
  return (
    <Loaded query={query}>
      {(report) => (
        <Page
          title={report.title}
          lead={
            <p className="flex flex-wrap gap-x-4 text-sm">
              <Timestamp at={report.createdAt} />
              <ExaminerName examiner={report.examiner} model={report.models.join(', ') || view.model} />
            </p>
          }
          actions={<ReportActions id={id} targetId={view.targetId} />}
        >
          {isReconnecting && report.pending && (
            <Notice tone="warn" announce="status">
              {t('reconnecting')}
            </Notice>
          )}
          <ScoringStatus report={report} stall={view.problem} />
          <ReportBody
            report={report}
            belowFindings={(question) => (
              <>
                <DisputeForm report={report} question={question} />
                <QuestionActions interviewId={id} question={question} />
              </>
            )}
          />
          {!report.pending && report.counts.scored > 0 && <DebriefSection report={report} revision={revision} />}
          {report.examiner === 'model' && <ModelCalls id={id} revision={revision} />}
        </Page>
      )}
    </Loaded>
  )
}

function ReportActions({ id, targetId }: Pick<InterviewView, 'id' | 'targetId'>) {
  const t = useStrings()
  return (
    <>
      {Object.entries(exports).map(([format, { path, extension }]) => (
        <a
          key={format}
          href={apiUrl(`${interviewPath(id)}/${path}`)}
          download={`viva-${id}.${extension}`}
          aria-label={t('download', { format })}
          className={buttonClass('plain', 'small')}
        >
          <Download aria-hidden className="size-4" />
          {format}
        </a>
      ))}
      <Button size="small" icon={Printer} onClick={() => print()}>
        {t('print')}
      </Button>
      {targetId && (
        <Link href={`/progress/${targetId}`} className={buttonClass('plain', 'small')}>
          {t('map')}
        </Link>
      )}
      <Link href="/" className={buttonClass('primary', 'small')}>
        {t('whatNext')}
      </Link>
    </>
  )
}

/** `stall` is why scoring as a whole has stopped, if it has. */
function ScoringStatus({ report, stall }: { report: Report; stall: InterviewView['problem'] }) {
  const t = useStrings()
  const language = useLanguage()
  const action = useInterviewAction(report.id)
  const answered = report.questions.filter(({ status }) => status !== 'skipped')
  const settled = answered.filter(({ pending }) => !pending)
  const failed = settled.filter(({ status }) => status === 'unscored')
  if (report.pending && !stall)
    return <Waiting>{t('scoring', { done: settled.length, total: answered.length })}</Waiting>
  if (failed.length === 0 && !stall) return null
  const causes = new Set(failed.flatMap(({ problem }) => problem?.message[language] ?? []))
  const retry = (
    <Button size="small" icon={RefreshCw} isBusy={action.isPending} onClick={() => action.mutate({ type: 'retry' })}>
      {t('scoreAgain')}
    </Button>
  )
  return (
    <div className="space-y-2">
      <Notice tone="warn" announce="alert" action={retry}>
        {stall ? stall.message[language] : [t('failed', { count: failed.length }), ...causes].join('\n')}
      </Notice>
      <ErrorNotice error={action.error} />
    </div>
  )
}
