import { useEffect, useRef, type ReactNode } from 'react'
import { keyPointTally } from '../../../src/report/key-point-tally.ts'
import type { ReportQuestion } from '../../../src/report/report.ts'
import type { Language } from '../../../src/text/language.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { QuestionGrounds, QuestionHeading } from '../transcript/question-heading.tsx'
import { Transcript } from '../transcript/transcript.tsx'
import { Badge } from '../ui/badge.tsx'
import { Notice } from '../ui/notice.tsx'
import { Waiting } from '../ui/waiting.tsx'
import { CitedText } from './cited-text.tsx'
import { PastDisputes } from './disputes.tsx'
import { Advice, QuotedWords } from './evidence.tsx'
import { FindingGroup, Findings } from './findings.tsx'
import { formatScore } from './points.ts'
import type { Select, Selection } from './selection.ts'
import { useStrings } from './strings.ts'

interface QuestionReviewProps {
  question: ReportQuestion
  language: Language
  /** Given while it lies in this question. */
  selection?: Selection
  onSelect: Select
  /** Shown below the findings. */
  children?: ReactNode
}

export function QuestionReview({ question, language, selection, onSelect, children }: QuestionReviewProps) {
  const t = useStrings()
  const pageLanguage = useLanguage()
  const article = useRef<HTMLElement>(null)
  const { findings, keyPoints, problem, cap } = question
  const show = (criterion: string) => onSelect({ question: question.number, criterion })
  const mismatch = findings.find(({ type, verdict }) => type === 'claim' && verdict === 'wrong')

  useEffect(() => {
    if (!selection) return
    const words = article.current?.querySelector<HTMLElement>('[data-selected]')
    const target = words ?? article.current
    target?.focus({ preventScroll: true })
    target?.scrollIntoView({ block: words ? 'nearest' : 'start' })
  }, [selection])

  const besideClaim = mismatch && (
    <Notice tone="danger">
      <div className="space-y-1.5">
        <p className="font-medium">{t('mismatch')}</p>
        <QuotedWords quotes={mismatch.quotes} onShow={() => show(mismatch.criterion)} />
        <p>{mismatch.reason}</p>
        {mismatch.advice && <Advice>{mismatch.advice}</Advice>}
      </div>
    </Notice>
  )
  return (
    <article
      ref={article}
      tabIndex={-1}
      className="card scroll-mt-4 outline-none print:rounded-none print:border-x-0 print:border-b-0"
    >
      <header className="flex break-after-avoid flex-wrap items-center justify-between gap-x-6 gap-y-1 border-b px-4 py-3 sm:px-6 print:px-0">
        <QuestionHeading question={question} level={3} />
        <Outcome question={question} />
      </header>
      <div className="grid gap-x-10 gap-y-6 p-4 sm:p-6 lg:grid-cols-[6fr_5fr] print:block print:space-y-4 print:px-0 print:py-4">
        <div className="top-4 min-w-0 space-y-4 self-start lg:sticky print:static [&_mark]:scroll-my-32">
          <QuestionGrounds question={question} besideClaim={besideClaim} />
          <Transcript
            turns={question.turns}
            language={language}
            renderText={({ text }, turn) => (
              <CitedText text={text} turn={turn} findings={findings} selected={selection?.criterion} />
            )}
          />
        </div>
        <div className="min-w-0 space-y-4">
          {question.pending && <Waiting>{t('pending')}</Waiting>}
          {question.status === 'skipped' && <Notice>{t('skippedBody')}</Notice>}
          {problem && !question.pending && <Notice tone="warn">{problem.message[pageLanguage]}</Notice>}
          {cap && <Notice tone="danger">{cap}</Notice>}
          <Findings findings={findings} onShow={show} />
          <PastDisputes disputes={question.disputes} />
          {children}
          {question.status !== 'scored' && keyPoints.length > 0 && (
            <FindingGroup title={t('keyPoints')}>
              {keyPoints.map((point) => (
                <li key={point} className="verbatim py-2">
                  {point}
                </li>
              ))}
            </FindingGroup>
          )}
        </div>
      </div>
    </article>
  )
}

function Outcome({ question }: { question: ReportQuestion }) {
  const t = useStrings()
  const { status, score, findings, followUps, pending } = question
  const tally = keyPointTally(findings)
  return (
    <p className="flex items-baseline gap-4 text-xs text-muted">
      {tally && <span>{t('coverage', tally)}</span>}
      <span>{t('followUps', { count: followUps })}</span>
      {status === 'scored' ? (
        <span>
          <span className="font-serif text-2xl font-semibold text-ink">{formatScore(score)}</span> / 100
        </span>
      ) : (
        <Badge tone={pending ? 'neutral' : 'warn'}>{t(pending ? 'pending' : status)}</Badge>
      )}
    </p>
  )
}
