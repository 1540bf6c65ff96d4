import { Link } from 'wouter'
import type { CandidateRow } from '../../../src/screening/views.ts'
import { Section } from '../ui/page.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { candidatePath } from './api.ts'
import { useBandName, useFirst } from './parts.tsx'
import { useStrings } from './strings.ts'

const SHOWN = 10

export function DecisionLog({ openingId, rows }: { openingId: string; rows: CandidateRow[] }) {
  const t = useStrings()
  const bandName = useBandName()
  const entries = rows
    .flatMap((row) => row.decisions.map((decision, position) => ({ row, position, ...decision })))
    .toSorted((a, b) => b.at.localeCompare(a.at))
  const [shown, showAll] = useFirst(entries, SHOWN)
  if (entries.length === 0) return null
  return (
    <Section title={t('log')}>
      <ol className="card divide-y text-sm">
        {shown.map(({ row, position, at, reviewer, reason, before, band, machineBand }) => {
          const after = band ?? machineBand
          return (
            <li key={`${row.id} ${position}`} className="space-y-0.5 px-4 py-2.5">
              <p className="flex flex-wrap gap-x-2.5">
                <Link href={`/${candidatePath(openingId, row.id)}`} className="link wrap-anywhere">
                  {row.name}
                </Link>
                <span className="font-medium">
                  {after === before
                    ? t('stands', { band: bandName(after) })
                    : `${bandName(before)} → ${bandName(after)}`}
                </span>
              </p>
              <p className="verbatim">{reason}</p>
              <p className="text-xs wrap-anywhere text-muted">
                {reviewer} · <Timestamp at={at} /> · {t('machineGave', { band: bandName(machineBand) })}
              </p>
            </li>
          )
        })}
      </ol>
      {showAll}
    </Section>
  )
}
