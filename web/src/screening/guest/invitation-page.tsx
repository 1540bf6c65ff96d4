// A candidate's pages. They have no owner's cookie, and ask nothing of the server but through their own link.
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { ArrowRight, CircleCheck, Link2Off } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { useParams } from 'wouter'
import type { Invitation } from '../../../../src/screening/candidate-view.ts'
import { useInterviewAction, useLiveInterview } from '../../api/interview.ts'
import { hasStatus, problemOf, request } from '../../api/request.ts'
import { answerDraftKey, discardDraft } from '../../drafts/use-draft.ts'
import { useLanguage } from '../../i18n/i18n.ts'
import { InterviewRoom } from '../../interview/interview-room.tsx'
import { useStrings as useRoomStrings } from '../../interview/strings.ts'
import { DocumentField } from '../../start/document-field.tsx'
import type { DocumentDraft } from '../../start/start-draft.ts'
import { useFileDrop } from '../../start/use-file-drop.ts'
import { useFileReader } from '../../start/use-file-reader.ts'
import { Button } from '../../ui/button.tsx'
import { useConfirm } from '../../ui/confirm.tsx'
import { Loaded } from '../../ui/loaded.tsx'
import { ErrorNotice, Notice } from '../../ui/notice.tsx'
import { EmptyState, Page } from '../../ui/page.tsx'
import { useStrings } from './strings.ts'
import { HowItWorks, YourData } from './terms.tsx'

interface StepProps {
  path: string
  invitation: Invitation
  withdrawal: ReactNode
}

export default function InvitationPage() {
  const t = useStrings()
  const confirm = useConfirm()
  const path = `invitations/${encodeURIComponent(useParams<{ token: string }>().token)}`
  const query = useQuery({ queryKey: [path], queryFn: () => request<Invitation>('GET', path) })
  const id = query.data?.started?.interviewId
  const erasure = useMutation({
    mutationFn: () => request('DELETE', path),
    onSuccess: () => discardDraft(answerDraftKey(id ?? '')),
  })

  async function withdraw() {
    const question = { title: t('eraseTitle'), body: t('eraseBody'), action: t('erase'), isDestructive: true }
    if (await confirm(question)) erasure.mutate()
  }

  if (erasure.isSuccess) {
    return (
      <EmptyState icon={CircleCheck} title={t('erasedTitle')}>
        <p>{t('erasedBody')}</p>
      </EmptyState>
    )
  }
  if (hasStatus(query.error, 404)) return <Closed error={query.error} />
  const withdrawal = (
    <>
      <Button look="quiet" size="small" isBusy={erasure.isPending} onClick={() => void withdraw()}>
        {t('erase')}
      </Button>
      <ErrorNotice error={erasure.error} />
    </>
  )
  return (
    <Loaded query={query}>
      {(invitation) =>
        id ? (
          <Room id={id} path={`${path}/interview`} invitation={invitation} withdrawal={withdrawal} />
        ) : (
          <Welcome path={path} invitation={invitation} withdrawal={withdrawal} />
        )
      }
    </Loaded>
  )
}

function Closed({ error }: { error: Error | null }) {
  const t = useStrings()
  const language = useLanguage()
  return (
    <EmptyState icon={Link2Off} title={t('closedTitle')}>
      <p>{problemOf(error).message[language]}</p>
    </EmptyState>
  )
}

function Welcome({ path, invitation, withdrawal }: StepProps) {
  const t = useStrings()
  const queryClient = useQueryClient()
  const [resume, setResume] = useState<DocumentDraft>({ text: '' })
  const reading = useFileReader(setResume, `${path}/documents`)
  const { title, name, resumeQuestions } = invitation
  const dropTarget = useFileDrop((_name, files) => reading.read(resumeQuestions > 0 ? files : null))
  const start = useMutation({
    mutationFn: () => request<Invitation>('POST', `${path}/interview`, { resume: resume.text }),
    onSuccess: (started) => queryClient.setQueryData([path], started),
  })
  return (
    <Page title={title} lead={t('lead', { name })} isNarrow>
      <HowItWorks invitation={invitation} />
      <YourData invitation={invitation} />
      {resumeQuestions > 0 && (
        <div className="space-y-2">
          <DocumentField
            name="resume"
            document={resume}
            reading={reading}
            isDropTarget={dropTarget !== null}
            isMissing={false}
            onChange={setResume}
          />
          <p className="text-sm text-muted">{t('resume', { count: resumeQuestions })}</p>
        </div>
      )}
      <ErrorNotice error={start.error} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Button
          look="primary"
          size="large"
          icon={ArrowRight}
          className="flex-row-reverse"
          isBusy={start.isPending}
          disabled={reading.fileName !== null}
          onClick={() => start.mutate()}
        >
          {t('start')}
        </Button>
        {withdrawal}
      </div>
    </Page>
  )
}

function Room({ id, path, invitation, withdrawal }: StepProps & { id: string }) {
  const t = useStrings()
  const { query, isGone, ...live } = useLiveInterview(id, path)
  const action = useInterviewAction(id, path)
  if (isGone) return <Closed error={query.error} />
  return (
    <Loaded query={query}>
      {(view) => (
        <div className="mx-auto flex w-full max-w-3xl grow">
          <InterviewRoom
            view={view}
            action={action}
            draftArea="localStorage"
            ending={{ body: t('endBody'), action: t('endAction') }}
            renderEnded={(unsent) => (
              <Ended id={id} unsent={unsent}>
                <YourData invitation={invitation}>{withdrawal}</YourData>
              </Ended>
            )}
            {...live}
          />
        </div>
      )}
    </Loaded>
  )
}

function Ended({ id, unsent, children }: { id: string; unsent: string; children: ReactNode }) {
  const t = useStrings()
  const room = useRoomStrings()
  // The browser may be a shared one.
  useEffect(() => discardDraft(answerDraftKey(id)), [id])
  return (
    <div className="space-y-6 pb-8">
      <Notice tone="good" announce="status">
        {t('done')}
      </Notice>
      {unsent.trim() && <Notice tone="warn">{`${room('unsent')}\n${unsent}`}</Notice>}
      {children}
    </div>
  )
}
