import { RefreshCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { CandidateRow, Flag, OpeningView } from '../../../src/screening/views.ts'
import { flagReasons } from '../../../src/screening/wording.ts'
import { request } from '../api/request.ts'
import { useConsent } from '../api/use-consent.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Badge } from '../ui/badge.tsx'
import { Button } from '../ui/button.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { candidatePath, openingPath, useChange } from './api.ts'
import { useFirst } from './parts.tsx'
import { useStrings } from './strings.ts'

const SHOWN = 6
const order: Flag['kind'][] = ['unscored', 'cut-short', 'appeal', 'shared', 'mismatch', 'borderline']

interface FlagItemProps {
  flag: Flag
  /** The page that compares this candidate with another, but for the other's id. */
  comparison: string
  children: ReactNode
}

function FlagItem({ flag, comparison, children }: FlagItemProps) {
  const t = useStrings()
  const language = useLanguage()
  return (
    <li className="space-y-0.5 px-4 py-2.5 text-sm">
      <p className="flex flex-wrap items-center gap-x-2.5">
        <Badge tone={flag.kind === 'borderline' ? 'neutral' : 'warn'}>{t(`flag.${flag.kind}`)}</Badge>
        {children}
        <span className="wrap-anywhere">
          {t('question', { number: flag.question })} · {flag.topic}
        </span>
      </p>
      <p className="verbatim text-muted">
        {flag.problem?.message[language] ?? flagReasons[flag.kind][language]} {flag.quote && <q>{flag.quote}</q>}
        {flag.other && (
          <Link href={comparison + flag.other.id} className="link">
            {t('compareWith', { name: flag.other.name })}
          </Link>
        )}
      </p>
    </li>
  )
}

/** The answers that a person should read. Given one candidate, it does not name them. */
export function Queue({ opening, rows, isOne }: { opening: OpeningView; rows: CandidateRow[]; isOne?: boolean }) {
  const t = useStrings()
  const { askForMissingConsent } = useConsent()
  const items = rows
    .flatMap((row) => row.flags.map((flag) => ({ row, flag })))
    .toSorted((a, b) => order.indexOf(a.flag.kind) - order.indexOf(b.flag.kind))
  const [shown, showAll] = useFirst(items, SHOWN)
  const retry = useChange(async () => {
    if (opening.examiner === 'model') await askForMissingConsent()
    await request('POST', `${openingPath(opening.id)}/retry`)
  })
  if (items.length === 0) return null
  return (
    <Section title={`${t('queue')} (${items.length})`} aside={<p className="text-xs text-muted">{t('queueHint')}</p>}>
      <ul className="card divide-y">
        {shown.map(({ row, flag }) => (
          <FlagItem
            key={`${row.id} ${flag.kind} ${flag.question}`}
            flag={flag}
            comparison={`/${openingPath(opening.id)}/compare/${row.id},`}
          >
            {!isOne && (
              <Link href={`/${candidatePath(opening.id, row.id)}`} className="link wrap-anywhere">
                {row.name}
              </Link>
            )}
          </FlagItem>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {items[0]?.flag.kind === 'unscored' && !opening.folder && (
          <Button size="small" icon={RefreshCw} isBusy={retry.isPending} onClick={() => retry.mutate()}>
            {t('retry')}
          </Button>
        )}
        {showAll}
      </div>
      <ErrorNotice error={retry.error} />
    </Section>
  )
}
