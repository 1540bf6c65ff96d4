import type { CandidateDetail } from '../../../src/screening/views.ts'
import { noBandReason } from '../../../src/screening/wording.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Bar } from '../ui/bar.tsx'
import { Section } from '../ui/page.tsx'
import { useBandName } from './parts.tsx'
import { useReviewStrings, useStrings } from './strings.ts'

/** The machine's result over the core questions, beside what people gave before they saw it. */
export function Result({ detail: { opening, candidate, reviews, report } }: { detail: CandidateDetail }) {
  const t = useReviewStrings()
  const screening = useStrings()
  const language = useLanguage()
  const bandName = useBandName()
  const { band, score, status, isOverridden, machineBand, dimensions } = candidate
  const notes = [
    isOverridden && screening('machineGave', { band: bandName(machineBand) }),
    status === 'incomplete' ? screening('group.incompleteHint') : noBandReason(opening)?.[language],
    report?.calibration.statement,
    reviews.length > 0 && t('humanRatings'),
  ]
  return (
    <Section title={t('result')}>
      <div className="card space-y-4 p-4 sm:p-5">
        <p className="flex flex-wrap items-baseline justify-between gap-x-4">
          <span className="font-serif text-3xl font-semibold">{bandName(band)}</span>
          {score !== null && <span className="text-muted">{score} / 100</span>}
        </p>
        <ul className="grid gap-x-6 gap-y-3 text-sm sm:grid-cols-2">
          {opening.rubric.dimensions.map(({ id, name }) => (
            <li key={id} className="min-w-0 space-y-1">
              <p className="flex justify-between gap-2">
                <span className="font-medium">{name[language]}</span>
                <span className="tabular-nums">{dimensions[id] ?? '–'}</span>
              </p>
              <Bar percent={dimensions[id] ?? null} />
              {reviews.map(({ reviewer_id, reviewer_name, judgments }) => {
                const judgment = judgments.find(({ dimension }) => dimension === id)
                return (
                  judgment && (
                    <p key={reviewer_id} className="verbatim text-xs text-muted">
                      {reviewer_name || reviewer_id}: {judgment.score} / 5 {judgment.note}
                    </p>
                  )
                )
              })}
            </li>
          ))}
        </ul>
        <p className="verbatim text-xs text-muted">{notes.filter(Boolean).join('\n')}</p>
      </div>
    </Section>
  )
}
