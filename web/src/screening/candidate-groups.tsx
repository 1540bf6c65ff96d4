import { Columns3 } from 'lucide-react'
import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import { bandFloors, bands, type Band } from '../../../src/screening/bands.ts'
import { screeningLimits } from '../../../src/screening/limits.ts'
import type { CandidateRow, OpeningView } from '../../../src/screening/views.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { Section } from '../ui/page.tsx'
import { candidatePath, openingPath } from './api.ts'
import { RevealButton, StatusBadges, useBandName, useFirst } from './parts.tsx'
import { useStrings } from './strings.ts'

const SHOWN = 25
const groups = ['hidden', ...bands, 'unbanded', 'incomplete', 'waiting'] as const
type Group = (typeof groups)[number]

function groupOf({ band, status, isRevealed }: CandidateRow): Group {
  if (status === 'complete' && !isRevealed) return 'hidden'
  if (band) return band
  if (status === 'complete') return 'unbanded'
  return status === 'incomplete' || status === 'unreadable' ? 'incomplete' : 'waiting'
}

const isBand = (group: Group): group is Band => group in bandFloors

interface Choosing {
  chosen: string[]
  onChoose: (ids: string[]) => void
}

export function CandidateGroups({ opening, rows }: { opening: OpeningView; rows: CandidateRow[] }) {
  const t = useStrings()
  const [, navigate] = useLocation()
  const [sought, setSought] = useState('')
  const [chosen, setChosen] = useState<string[]>([])
  const found = rows.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
  const grouped = Map.groupBy(found, groupOf)
  const search = (
    <input
      type="search"
      aria-label={t('find')}
      placeholder={t('find')}
      value={sought}
      onChange={({ target }) => setSought(target.value)}
      className="control sm:max-w-56"
    />
  )
  return (
    <Section title={`${t('people')} (${rows.length})`} aside={search}>
      <p className="text-sm text-muted">{t(found.length === 0 ? 'nobodyFound' : 'peopleHint')}</p>
      <div className="space-y-6">
        {groups.map((group) => {
          const own = grouped.get(group)
          return (
            own && (
              <GroupTable key={group} group={group} opening={opening} rows={own} chosen={chosen} onChoose={setChosen} />
            )
          )
        })}
      </div>
      {chosen.length > 0 && (
        <div data-pinned className="sticky bottom-0 flex items-center justify-end gap-4 border-t bg-paper py-3 text-sm">
          <output>{t('chosen', { count: chosen.length, most: screeningLimits.sideBySide })}</output>
          <Button
            look="primary"
            icon={Columns3}
            disabled={chosen.length < 2}
            onClick={() => navigate(`/${openingPath(opening.id)}/compare/${chosen.join(',')}`)}
          >
            {t('sideBySide')}
          </Button>
        </div>
      )}
    </Section>
  )
}

function GroupTable({
  group,
  opening,
  rows,
  ...choosing
}: { group: Group; opening: OpeningView; rows: CandidateRow[] } & Choosing) {
  const t = useStrings()
  const bandName = useBandName()
  const [shown, showAll] = useFirst(rows, SHOWN)
  const title = isBand(group) ? bandName(group) : t(`group.${group}`)
  const above = bands[bands.findIndex((band) => band === group) - 1]
  const range = isBand(group) && t('range', { from: bandFloors[group], to: above ? bandFloors[above] - 1 : 100 })
  const hint = group === 'hidden' || group === 'incomplete' ? t(`group.${group}Hint`) : range
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div className="min-w-0 grow basis-64">
          <h3 className="font-semibold">
            {title} ({rows.length})
          </h3>
          {hint && <p className="text-xs text-muted">{hint}</p>}
        </div>
        {group === 'hidden' && <RevealButton openingId={opening.id} ids={rows.map(({ id }) => id)} />}
      </div>
      <div className="card relative overflow-x-auto">
        <table aria-label={title} className="w-full text-sm tabular-nums">
          <thead className="text-xs text-muted">
            <tr className="*:px-3 *:py-2 *:font-medium">
              <th scope="col" className="text-left">
                {t('name')}
              </th>
              {opening.questions.map(({ text }, index) => (
                <th key={text} scope="col" title={text} className="w-20 text-right max-md:hidden">
                  {t('short', { number: index + 1 })}
                </th>
              ))}
              <th scope="col" className="w-20 text-right">
                {t('score')}
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <Row key={row.id} row={row} opening={opening} {...choosing} />
            ))}
          </tbody>
        </table>
      </div>
      {showAll}
    </div>
  )
}

function Row({ row, opening, chosen, onChoose }: { row: CandidateRow; opening: OpeningView } & Choosing) {
  const t = useStrings()
  const language = useLanguage()
  const { id, name, answers, problem } = row
  const isChosen = chosen.includes(id)
  return (
    <tr className="border-t *:px-3 *:py-2">
      <th scope="row" className="text-left font-normal">
        <span className="flex items-center gap-2.5">
          <input
            type="checkbox"
            aria-label={t('choose', { name })}
            className="size-4 shrink-0"
            checked={isChosen}
            disabled={answers.length === 0 || (!isChosen && chosen.length >= screeningLimits.sideBySide)}
            onChange={() => onChoose(isChosen ? chosen.filter((other) => other !== id) : [...chosen, id])}
          />
          <span className="flex flex-wrap items-center gap-x-2.5">
            <Link href={`/${candidatePath(opening.id, id)}`} className="link wrap-anywhere">
              {name}
            </Link>
            <StatusBadges row={row} />
          </span>
        </span>
        {problem && <span className="verbatim block pl-6.5 text-xs text-muted">{problem.message[language]}</span>}
      </th>
      {opening.questions.map(({ text }, index) => {
        const answer = answers[index]
        const score = answer?.status === 'scored' ? answer.score : null
        return (
          <td key={text} className="text-right whitespace-nowrap max-md:hidden">
            {score ?? <span className="text-xs text-muted">{answer && t(`answer.${answer.status}`)}</span>}
          </td>
        )
      })}
      <td className="text-right font-semibold">{row.score ?? '–'}</td>
    </tr>
  )
}
