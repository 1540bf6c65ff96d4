import { useQuery } from '@tanstack/react-query'
import { Download, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useLocation, useParams } from 'wouter'
import type { Comparison } from '../../../src/screening/views.ts'
import { noBandReason } from '../../../src/screening/wording.ts'
import { apiUrl } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button, buttonClass } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Page } from '../ui/page.tsx'
import { comparisonQuery, openingPath, useErasure } from './api.ts'
import { CandidateGroups } from './candidate-groups.tsx'
import { DecisionLog } from './decision-log.tsx'
import { FrozenFacts } from './frozen-facts.tsx'
import { InvitePanel } from './invite-panel.tsx'
import { LoadedUntilErased } from './parts.tsx'
import { Queue } from './queue.tsx'
import { useStrings } from './strings.ts'

export default function ComparisonPage() {
  const { id } = useParams<{ id: string }>()
  const query = useQuery(comparisonQuery(id))
  return <LoadedUntilErased query={query}>{(comparison) => <Opening comparison={comparison} />}</LoadedUntilErased>
}

function Opening({ comparison: { opening, candidates, promptVersions } }: { comparison: Comparison }) {
  const t = useStrings()
  const language = useLanguage()
  const confirm = useConfirm()
  const [, navigate] = useLocation()
  const [wasEmpty] = useState(candidates.length === 0)
  const erasure = useErasure(openingPath(opening.id), () => navigate('/openings'))
  const noBands = noBandReason(opening)

  async function erase() {
    const question = { title: t('eraseOpeningTitle'), body: t('eraseOpeningBody'), action: t('erase') }
    if (await confirm({ ...question, isDestructive: true })) erasure.mutate()
  }

  const lead = (
    <p className="flex flex-wrap gap-x-4 text-sm">
      <ExaminerName examiner={opening.examiner} model={opening.models?.scorer.id} />
      <span>{t('kept', { count: opening.retentionDays })}</span>
    </p>
  )
  const actions = (
    <>
      {candidates.length > 0 && (
        <a
          href={apiUrl(`${openingPath(opening.id)}/candidates.csv?lang=${language}`)}
          download
          className={buttonClass()}
        >
          <Download aria-hidden className="size-4" />
          {t('csv')}
        </a>
      )}
      <Button look="quiet" icon={Trash2} isBusy={erasure.isPending} onClick={() => void erase()}>
        {t('erase')}
      </Button>
    </>
  )
  return (
    <Page title={opening.title} lead={lead} actions={actions}>
      <div className="space-y-3">
        <ErrorNotice error={erasure.error} />
        {opening.problem && !opening.folder && <Notice tone="danger">{opening.problem.message[language]}</Notice>}
        {promptVersions.length > 1 && (
          <Notice tone="warn">{t('mixedVersions', { versions: promptVersions.join(', ') })}</Notice>
        )}
        {noBands && <Notice>{noBands[language]}</Notice>}
        <div className="card divide-y *:px-4 *:py-1.5">
          {!opening.folder && (
            <Disclosure summary={<span className="font-medium">{t('invite')}</span>} open={wasEmpty}>
              <InvitePanel openingId={opening.id} rows={candidates} />
            </Disclosure>
          )}
          <Disclosure summary={<span className="font-medium">{t('frozen')}</span>}>
            <FrozenFacts opening={opening} />
          </Disclosure>
        </div>
      </div>
      <Queue opening={opening} rows={candidates} />
      {candidates.length > 0 && <CandidateGroups opening={opening} rows={candidates} />}
      <DecisionLog openingId={opening.id} rows={candidates} />
    </Page>
  )
}
