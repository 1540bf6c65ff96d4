import { clsx } from 'clsx'
import { Check, TextSearch } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ReportFinding } from '../../../src/report/report.ts'
import { Badge } from '../ui/badge.tsx'
import { Advice, QuotedWords } from './evidence.tsx'
import { formatPoints } from './points.ts'
import { useStrings } from './strings.ts'

interface FindingProps {
  finding: ReportFinding
  onShow: (criterion: string) => void
}

function groupOf({ type, verdict }: ReportFinding) {
  if (type === 'claim') return 'claim'
  if (verdict === 'not_assessed') return 'notAssessed'
  if (verdict === 'met') return 'earned'
  return type === 'key-point' && verdict === 'absent' ? 'missedPoints' : 'lost'
}

export function Findings({ findings, onShow }: { findings: ReportFinding[]; onShow: FindingProps['onShow'] }) {
  const t = useStrings()
  const groups = Object.groupBy(
    findings.toSorted((a, b) => b.pointsLost - a.pointsLost),
    groupOf,
  )
  return (
    <>
      {(['lost', 'missedPoints'] as const).map((group) => (
        <FindingGroup key={group} title={t(group)}>
          {groups[group]?.map((finding, index, all) => (
            <Loss key={finding.criterion} finding={finding} next={all[index + 1]} onShow={onShow} />
          ))}
        </FindingGroup>
      ))}
      <FindingGroup title={t('earned')}>
        {groups.earned?.map((finding) => (
          <Credit key={finding.criterion} finding={finding} onShow={onShow} />
        ))}
      </FindingGroup>
      <FindingGroup title={t('notAssessed')}>
        {groups.notAssessed && (
          <li className="py-2 text-xs text-muted">{groups.notAssessed.map(({ name }) => name).join(' · ')}</li>
        )}
      </FindingGroup>
    </>
  )
}

export function FindingGroup({ title, children }: { title: string; children: ReactNode }) {
  if (!children) return null
  return (
    <div>
      <h4 className="break-after-avoid border-b pb-1 text-xs font-semibold text-muted">{title}</h4>
      <ul className="divide-y text-sm">{children}</ul>
    </div>
  )
}

const evidenceOf = ({ quotes, reason }: ReportFinding): string => JSON.stringify([quotes, reason])

/** Neighbours that rest on the same words, for the same reason, show them once, below the last. */
function Loss({ finding, next, onShow }: FindingProps & { next?: ReportFinding }) {
  const t = useStrings()
  const { name, verdict, pointsLost, quotes, reason, advice } = finding
  // A key point's advice may only repeat the point.
  const hasAdvice = advice && !advice.endsWith(name)
  const isJoined = !hasAdvice && next && evidenceOf(next) === evidenceOf(finding)
  return (
    <li className={clsx('break-inside-avoid space-y-1.5 py-2.5', isJoined && 'break-after-avoid border-b-0 pb-0')}>
      <div className="flex items-baseline justify-between gap-3">
        <p className="space-x-1.5 wrap-anywhere">
          <span className="font-medium">{name}</span>
          <Badge tone={verdict === 'wrong' ? 'danger' : 'warn'}>{t(`verdict.${verdict}`)}</Badge>
          {finding.afterPrompting && <Badge>{t('afterPrompting')}</Badge>}
        </p>
        {pointsLost > 0 && (
          <span className="shrink-0 font-semibold text-warn tabular-nums">−{formatPoints(pointsLost)}</span>
        )}
      </div>
      {!isJoined && <QuotedWords quotes={quotes} onShow={() => onShow(finding.criterion)} />}
      {!isJoined && reason && <p className="verbatim text-muted">{reason}</p>}
      {hasAdvice && <Advice>{advice}</Advice>}
    </li>
  )
}

function Credit({ finding, onShow }: FindingProps) {
  const t = useStrings()
  return (
    <li className="break-inside-avoid">
      <button
        type="button"
        title={t('showWords')}
        onClick={() => onShow(finding.criterion)}
        className="flex w-full gap-2 py-2 text-left hover:text-accent"
      >
        <Check aria-hidden className="mt-[0.2rem] size-4 shrink-0 text-accent" />
        <span className="grow wrap-anywhere">
          {finding.name} {finding.afterPrompting && <Badge>{t('afterPrompting')}</Badge>}
          {/* Paper cannot be clicked, so there the words stand with the finding. */}
          <q className="hidden text-xs text-muted print:line-clamp-1">{finding.quotes[0]?.text}</q>
        </span>
        <TextSearch aria-hidden className="mt-[0.2rem] size-4 shrink-0 text-muted print:hidden" />
      </button>
    </li>
  )
}
