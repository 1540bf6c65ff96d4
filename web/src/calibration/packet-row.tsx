import { useMutation } from '@tanstack/react-query'
import { Download, Eye, EyeOff } from 'lucide-react'
import { packetLabel } from '../../../src/calibration/packet-label.ts'
import type { PacketSummary, Revelation } from '../../../src/calibration/views.ts'
import { apiUrl, request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Badge } from '../ui/badge.tsx'
import { Button, buttonClass } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { useStrings } from './strings.ts'

export function PacketRow({ packet, onRevealed }: { packet: PacketSummary; onRevealed: () => Promise<void> }) {
  const t = useStrings()
  const confirm = useConfirm()
  const { packet_id: id, revealed } = packet
  const link = new URL(apiUrl(`calibration/form/${id}`), location.href).href
  const reveal = useMutation({
    mutationFn: () => request<Revelation>('POST', `calibration/${id}/reveal`),
    onSuccess: onRevealed,
  })

  async function toggle() {
    if (reveal.data) return reveal.reset()
    const body = `${t('ratedSoFar', { raters: t('raters', { count: packet.review_count }) })} ${t('revealBody')}`
    if (revealed || (await confirm({ title: t('revealTitle'), body, action: t('reveal') }))) reveal.mutate()
  }

  return (
    <li className="space-y-3 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 grow basis-full sm:basis-52">
          <h3 className="font-semibold wrap-anywhere">{packet.target_position}</h3>
          <p className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
            <Badge tone={revealed ? 'neutral' : 'good'}>{t(revealed ? 'revealed' : 'open')}</Badge>
            <span className="font-mono">{packetLabel(id)}</span>
            <Timestamp at={packet.created_at} />
            <span>{t('raters', { count: packet.review_count })}</span>
          </p>
        </div>
        {!revealed && (
          <>
            <a href={link} target="_blank" rel="noreferrer" className={buttonClass('plain', 'small')}>
              {t('form')}
            </a>
            <a href={`${link}?offline`} download className={buttonClass('plain', 'small')}>
              <Download aria-hidden className="size-4" />
              {t('offline')}
            </a>
          </>
        )}
        <Button size="small" icon={reveal.data ? EyeOff : Eye} isBusy={reveal.isPending} onClick={() => void toggle()}>
          {t(reveal.data ? 'hideScores' : revealed ? 'showScores' : 'reveal')}
        </Button>
      </div>
      {!revealed && (
        <label className="flex items-center gap-3 text-xs whitespace-nowrap text-muted">
          {t('link')}
          <input readOnly value={link} className="control" onFocus={({ target }) => target.select()} />
        </label>
      )}
      <ErrorNotice error={reveal.error} />
      {reveal.data && <RevealedScores revelation={reveal.data} />}
    </li>
  )
}

function RevealedScores({ revelation: { dimensions, ai_scores, reviews } }: { revelation: Revelation }) {
  const t = useStrings()
  const language = useLanguage()
  return (
    <dl className="grid gap-2 text-sm sm:grid-cols-2 lg:grid-cols-4">
      {dimensions.map(({ id, name }) => (
        <div key={id} className="min-w-0 rounded-lg bg-wash p-3">
          <dt className="font-medium wrap-anywhere">{name[language]}</dt>
          <dd className="font-medium text-accent">{t('machine', { score: ai_scores[id] ?? '–' })}</dd>
          {reviews.map(({ reviewer_id, reviewer_name, judgments }) => {
            const judgment = judgments.find(({ dimension }) => dimension === id)
            return (
              <dd key={reviewer_id} className="verbatim">
                {reviewer_name || reviewer_id} {judgment?.score ?? '–'} / 5
                {judgment?.note && <span className="block text-xs text-muted">{judgment.note}</span>}
              </dd>
            )
          })}
        </div>
      ))}
    </dl>
  )
}
