import { useState, type SubmitEvent } from 'react'
import { screeningDefaults } from '../../../src/screening/limits.ts'
import type { CandidateRow, Link } from '../../../src/screening/views.ts'
import { request } from '../api/request.ts'
import { Button } from '../ui/button.tsx'
import { SelectField, TextAreaField } from '../ui/field.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { openingPath, useChange } from './api.ts'
import { inviteesIn } from './invitees.ts'
import { invitationLink, LinksToCopy } from './parts.tsx'
import { useStrings } from './strings.ts'

const linkDays = [1, 3, 7, 14, 30]

export function InvitePanel({ openingId, rows }: { openingId: string; rows: CandidateRow[] }) {
  const t = useStrings()
  const [names, setNames] = useState('')
  const [days, setDays] = useState(screeningDefaults.linkDays)
  const invitation = useChange(async () => {
    const invitees = inviteesIn(names)
    const body = { names: invitees.map(({ name }) => name), days }
    const links = await request<Link[]>('POST', `${openingPath(openingId)}/candidates`, body)
    return links.map(({ token }, index) => `${invitees[index]?.row}\t${invitationLink(token)}`).join('\n')
  })
  const unused = rows.flatMap(({ name, status, token }) =>
    status === 'invited' && token ? `${name}\t${invitationLink(token)}` : [],
  )

  function invite(event: SubmitEvent) {
    event.preventDefault()
    if (names.trim()) invitation.mutate(undefined, { onSuccess: () => setNames('') })
  }

  return (
    <div className="space-y-4">
      <form className="grid items-start gap-4 sm:grid-cols-[1fr_12rem]" onSubmit={invite}>
        <TextAreaField label={t('names')} hint={t('namesHint')} value={names} required onChange={setNames} />
        <div className="grid gap-2">
          <SelectField
            label={t('linkDays')}
            value={days}
            values={linkDays}
            nameOf={(count) => t('days', { count })}
            onChange={setDays}
          />
          <Button type="submit" look="primary" isBusy={invitation.isPending}>
            {t('makeLinks')}
          </Button>
        </div>
      </form>
      <ErrorNotice error={invitation.error} />
      {invitation.data && <LinksToCopy label={t('links')} text={invitation.data} />}
      {invitation.isIdle && unused.length > 0 && <LinksToCopy label={t('unusedLinks')} text={unused.join('\n')} />}
    </div>
  )
}
