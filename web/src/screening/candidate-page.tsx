import { useQuery } from '@tanstack/react-query'
import { Trash2 } from 'lucide-react'
import { useLocation, useParams } from 'wouter'
import type { CandidateDetail } from '../../../src/screening/views.ts'
import { interviewPath } from '../api/interview.ts'
import { request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Page } from '../ui/page.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { Answers } from './answers.tsx'
import { candidatePath, candidateQuery, openingPath, useChange, useErasure } from './api.ts'
import { DecisionLog } from './decision-log.tsx'
import { BackLink, invitationLink, LinksToCopy, LoadedUntilErased, RevealButton, StatusBadges } from './parts.tsx'
import { Queue } from './queue.tsx'
import { Result } from './result.tsx'
import { DecisionForm, RatingForm } from './review-forms.tsx'
import { useReviewStrings, useStrings } from './strings.ts'

export default function CandidatePage() {
  const { id, candidate } = useParams<{ id: string; candidate: string }>()
  const query = useQuery(candidateQuery(id, candidate))
  return <LoadedUntilErased query={query}>{(detail) => <Candidate detail={detail} />}</LoadedUntilErased>
}

function Candidate({ detail }: { detail: CandidateDetail }) {
  const t = useReviewStrings()
  const screening = useStrings()
  const language = useLanguage()
  const confirm = useConfirm()
  const [, navigate] = useLocation()
  const { opening, candidate, questions, canRate, report } = detail
  const { id, name, status, token, problem, isRevealed } = candidate
  const erasure = useErasure(candidatePath(opening.id, id), () => navigate(`/${openingPath(opening.id)}`))
  const isFinished = status === 'complete' || status === 'incomplete'

  async function erase() {
    const question = { title: t('eraseTitle'), body: t('eraseBody', { name }), action: screening('erase') }
    if (await confirm({ ...question, isDestructive: true })) erasure.mutate()
  }

  const lead = (
    <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-sm">
      <BackLink opening={opening} />
      <StatusBadges row={candidate} />
      <span>
        {screening('erasedOn')} <Timestamp at={candidate.eraseAt} />
      </span>
    </p>
  )
  const eraseButton = (
    <Button look="quiet" icon={Trash2} isBusy={erasure.isPending} onClick={() => void erase()}>
      {screening('erase')}
    </Button>
  )
  const nextStep = canRate ? (
    <Button size="small" onClick={() => document.querySelector<HTMLElement>('#rating input')?.focus()}>
      {t('rateNow')}
    </Button>
  ) : (
    <RevealButton openingId={opening.id} ids={[id]} />
  )
  return (
    <Page title={name} lead={lead} actions={eraseButton}>
      <ErrorNotice error={erasure.error} />
      {problem && <Notice tone="warn">{problem.message[language]}</Notice>}
      {token && !isFinished && status !== 'scoring' && <TheirLink detail={detail} token={token} />}
      {isFinished && !isRevealed && questions.length > 0 && (
        <Notice action={nextStep}>{t(canRate ? 'hidden' : 'notRatable')}</Notice>
      )}
      {report && (
        <div className="grid gap-x-6 gap-y-8 lg:grid-cols-2">
          <Result detail={detail} />
          <DecisionForm detail={detail} />
        </div>
      )}
      <Queue opening={opening} rows={[candidate]} isOne />
      <DecisionLog openingId={opening.id} rows={[candidate]} />
      {questions.length === 0 && !problem && <p className="text-muted">{t('nothingYet')}</p>}
      <Answers detail={detail} />
      {canRate && <RatingForm detail={detail} />}
    </Page>
  )
}

function TheirLink({ detail: { opening, candidate }, token }: { detail: CandidateDetail; token: string }) {
  const t = useStrings()
  const confirm = useConfirm()
  const renewal = useChange(() => request('POST', `${candidatePath(opening.id, candidate.id)}/link`, {}))
  const ending = useChange(() => request('POST', `${interviewPath(candidate.id)}/actions`, { type: 'end' }))
  async function end() {
    if (await confirm({ title: t('closeTitle'), body: t('closeBody'), action: t('close') })) ending.mutate()
  }
  async function renew() {
    if (await confirm({ title: t('renewTitle'), body: t('renewBody'), action: t('renew') })) renewal.mutate()
  }
  return (
    <div className="card space-y-3 p-4 sm:p-5">
      {candidate.status !== 'expired' && <LinksToCopy label={t('link')} text={invitationLink(token)} />}
      <p className="flex flex-wrap items-center justify-between gap-2 text-sm text-muted">
        <span className="grow">
          {t('expires')} <Timestamp at={candidate.expiresAt ?? candidate.eraseAt} />
        </span>
        <Button size="small" isBusy={renewal.isPending} onClick={() => void renew()}>
          {t('renew')}
        </Button>
        {candidate.status === 'interviewing' && (
          <Button size="small" isBusy={ending.isPending} onClick={() => void end()}>
            {t('close')}
          </Button>
        )}
      </p>
      <ErrorNotice error={renewal.error ?? ending.error} />
    </div>
  )
}
