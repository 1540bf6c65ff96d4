import type { Fix, Report } from '../../../src/report/report.ts'
import { useTranscriptStrings } from '../transcript/strings.ts'
import { Badge } from '../ui/badge.tsx'
import { Section } from '../ui/page.tsx'
import { Advice, QuotedWords } from './evidence.tsx'
import { formatPoints } from './points.ts'
import type { Select } from './selection.ts'
import { useStrings } from './strings.ts'

export function Fixes({ report, onSelect }: { report: Report; onSelect: Select }) {
  const t = useStrings()
  return (
    <Section title={t('fixes')}>
      {report.fixes.length === 0 ? (
        <p className="card p-5 text-sm text-muted">{t(report.counts.scored > 0 ? 'noFixes' : 'noFixesYet')}</p>
      ) : (
        <ol className="card divide-y">
          {report.fixes.map((fix, index) => (
            <FixItem key={index} fix={fix} rank={index + 1} onSelect={onSelect} />
          ))}
        </ol>
      )}
    </Section>
  )
}

function FixItem({ fix, rank, onSelect }: { fix: Fix; rank: number; onSelect: Select }) {
  const t = useStrings()
  const transcript = useTranscriptStrings()
  const { title, points, questions, criterion, quote, reason, advice } = fix
  const [costliest] = questions
  return (
    <li className="flex break-inside-avoid gap-3 p-4 sm:gap-4 sm:p-5">
      <span aria-hidden className="font-serif text-2xl leading-none font-semibold text-accent">
        {rank}
      </span>
      <div className="min-w-0 grow space-y-2 text-sm">
        <div className="flex items-baseline justify-between gap-3">
          <h3 className="text-base leading-snug font-semibold wrap-anywhere">{title}</h3>
          <Badge tone="warn">{t('cost', { points: formatPoints(points) })}</Badge>
        </div>
        <Advice>{advice}</Advice>
        {quote && costliest !== undefined && (
          <QuotedWords quotes={[quote]} onShow={() => onSelect({ question: costliest, criterion })} />
        )}
        {reason && <p className="verbatim text-muted">{reason}</p>}
        <p className="flex flex-wrap gap-x-3 text-xs">
          {questions.map((number) => (
            <button
              key={number}
              type="button"
              className="link min-h-6"
              onClick={() => onSelect({ question: number, criterion: number === costliest ? criterion : null })}
            >
              {transcript('question', { number })}
            </button>
          ))}
        </p>
      </div>
    </li>
  )
}
