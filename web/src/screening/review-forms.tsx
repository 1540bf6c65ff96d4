import { useState, type SubmitEvent } from 'react'
import { bands, type Band } from '../../../src/screening/bands.ts'
import type { CandidateDetail } from '../../../src/screening/views.ts'
import { apiUrl, request } from '../api/request.ts'
import { useSettings } from '../api/settings.ts'
import { draftArea, useDraft } from '../drafts/use-draft.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { Choice } from '../ui/choice.tsx'
import { SelectField, TextAreaField, TextField } from '../ui/field.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { candidatePath, useChange } from './api.ts'
import { LinksToCopy, RevealButton, useBandName } from './parts.tsx'
import { useReviewStrings } from './strings.ts'

const noReviewer = { name: '' }

/** Calibration needs one person to have one name, so the browser remembers it. */
function useReviewer() {
  const t = useReviewStrings()
  const [{ name }, change] = useDraft(draftArea(useSettings().ephemeral), 'reviewer', noReviewer)
  const field = (
    <TextField
      label={t('reviewer')}
      value={name}
      required
      maxLength={100}
      onChange={(typed) => change({ name: typed })}
    />
  )
  return [name, field] as const
}

export function RatingForm({ detail: { opening, candidate, packet } }: { detail: CandidateDetail }) {
  const t = useReviewStrings()
  const language = useLanguage()
  const path = candidatePath(opening.id, candidate.id)
  const [reviewer, reviewerField] = useReviewer()
  const [scores, setScores] = useState<Record<string, number>>({})
  const [hasTried, setHasTried] = useState(false)
  const judgments = Object.entries(scores).map(([dimension, score]) => ({ dimension, score }))
  const without = (id: string) => Object.fromEntries(Object.entries(scores).filter(([dimension]) => dimension !== id))
  const sharing = useChange(() => request('POST', `${path}/packet`))
  const rating = useChange(async () => {
    await request('POST', `${path}/rating`, { reviewer_id: reviewer, judgments })
    scrollTo(0, 0)
  })

  function rate(event: SubmitEvent) {
    event.preventDefault()
    setHasTried(true)
    if (judgments.length > 0) rating.mutate()
  }

  return (
    <Section title={t('rate')}>
      <form id="rating" className="card scroll-mt-14 space-y-5 p-4 sm:p-5" onSubmit={rate}>
        <p className="text-sm text-muted">{t('rateHint')}</p>
        {opening.rubric.dimensions.map(({ id, name, levels }) => (
          <fieldset key={id} className="grid min-w-0 gap-2 lg:grid-cols-5">
            <legend className="mb-1 text-sm font-semibold">
              {name[language]}
              {id in scores && (
                <button type="button" className="link ml-3 font-normal" onClick={() => setScores(without(id))}>
                  {t('clear')}
                </button>
              )}
            </legend>
            {levels.map((level, index) => (
              <Choice
                key={index}
                name={id}
                title={String(index + 1)}
                checked={scores[id] === index + 1}
                onChange={() => setScores({ ...scores, [id]: index + 1 })}
              >
                {level[language]}
              </Choice>
            ))}
          </fieldset>
        ))}
        <div className="max-w-xs">{reviewerField}</div>
        {packet && (
          <div className="space-y-2">
            <LinksToCopy
              label={t('colleagueLink')}
              text={new URL(apiUrl(`calibration/form/${packet.id}`), location.href).href}
            />
            <p className="text-sm text-muted">
              <a href={apiUrl(`calibration/form/${packet.id}?offline`)} download className="link mr-2">
                {t('offline')}
              </a>
              {t('offlineHint')}
            </p>
            <p className="text-sm text-muted">{t('raters', { count: packet.raters })}</p>
          </div>
        )}
        {hasTried && judgments.length === 0 && (
          <Notice tone="danger" announce="alert">
            {t('needsRating')}
          </Notice>
        )}
        <ErrorNotice error={rating.error ?? sharing.error} />
        <div className="flex flex-wrap items-center gap-2">
          <Button type="submit" look="primary" isBusy={rating.isPending}>
            {t('submit')}
          </Button>
          {!packet && (
            <Button size="small" isBusy={sharing.isPending} onClick={() => sharing.mutate()}>
              {t('colleague')}
            </Button>
          )}
          <RevealButton openingId={opening.id} ids={[candidate.id]} />
        </div>
      </form>
    </Section>
  )
}

export function DecisionForm({ detail: { opening, candidate } }: { detail: CandidateDetail }) {
  const t = useReviewStrings()
  const bandName = useBandName()
  const [reviewer, reviewerField] = useReviewer()
  const [choice, setChoice] = useState<Band | 'machine'>((candidate.isOverridden && candidate.band) || 'machine')
  const [reason, setReason] = useState('')
  const band = choice === 'machine' ? null : choice
  const decision = useChange(() =>
    request('POST', `${candidatePath(opening.id, candidate.id)}/decisions`, { reviewer, band, reason }),
  )

  function decide(event: SubmitEvent) {
    event.preventDefault()
    decision.mutate(undefined, { onSuccess: () => setReason('') })
  }

  return (
    <Section title={t('decide')}>
      <form className="card space-y-4 p-4 sm:p-5" onSubmit={decide}>
        <div className="grid gap-4 sm:grid-cols-2">
          <SelectField
            label={t('band')}
            value={choice}
            values={['machine', ...bands]}
            nameOf={(value) => (value === 'machine' ? t('machines') : bandName(value))}
            onChange={setChoice}
          />
          {reviewerField}
        </div>
        <TextAreaField
          label={t('reason')}
          hint={t('reasonHint')}
          value={reason}
          required
          maxLength={2000}
          onChange={setReason}
        />
        <ErrorNotice error={decision.error} />
        <Button type="submit" isBusy={decision.isPending}>
          {t('record')}
        </Button>
      </form>
    </Section>
  )
}
