// A running interview. It knows no address: its page hands it the view and a way to act.
import type { UseMutationResult } from '@tanstack/react-query'
import { Pause, Play, RefreshCw, Repeat2, SkipForward, Flag } from 'lucide-react'
import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import type { Action } from '../../../src/interview/options.ts'
import type { InterviewView } from '../../../src/interview/view.ts'
import type { StorageArea } from '../drafts/storage.ts'
import { answerDraftKey, useDraft } from '../drafts/use-draft.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { useDocumentTitle } from '../ui/page.tsx'
import { emptyAnswerDraft, wasAccepted, withoutSent } from './answer-draft.ts'
import { Composer } from './composer.tsx'
import { Conversation } from './conversation.tsx'
import { InterviewHeader } from './interview-header.tsx'
import { useStrings } from './strings.ts'
import { useFollowBottom } from './use-follow-bottom.ts'

interface InterviewRoomProps {
  view: InterviewView
  streamedText: string
  isReconnecting: boolean
  action: UseMutationResult<InterviewView, Error, Action>
  draftArea: StorageArea
  /** Further buttons for the header. */
  tools?: ReactNode
  belowConversation?: ReactNode
  /** What ending early means, where it does not lead to a report. */
  ending?: { body: string; action: string }
  /** What stands in the composer's place after the end, given any text that was typed and never accepted. */
  renderEnded: (unsent: string) => ReactNode
}

export function InterviewRoom({
  view,
  streamedText,
  isReconnecting,
  action,
  draftArea,
  tools,
  ending,
  belowConversation,
  renderEnded,
}: InterviewRoomProps) {
  const t = useStrings()
  const common = useCommonStrings()
  const language = useLanguage()
  const confirm = useConfirm()
  const [draft, changeDraft] = useDraft(draftArea, answerDraftKey(view.id), emptyAnswerDraft)
  const { position, status, problem } = view
  const { mutate: act, reset, isPending, isError, variables } = action
  const isMyTurn = view.waitingFor === 'candidate'
  const isAccepted = draft.sent !== null && wasAccepted(draft.sent, view)
  // An answer that is in the transcript did not fail, whatever became of the reply.
  const hasArrived = variables?.type === 'answer' && wasAccepted(variables, view)
  useDocumentTitle(view.title)
  useFollowBottom(position)

  useLayoutEffect(() => {
    if (isAccepted) changeDraft(withoutSent)
  }, [isAccepted, changeDraft])

  // Once the server is back, the error of a request that failed in the outage is out of date.
  useEffect(() => {
    if (isReconnecting && isError) reset()
  }, [isReconnecting, isError, reset])

  function send() {
    const sent = { position, text: draft.text }
    changeDraft({ sent })
    act({ type: 'answer', ...sent }, { onSuccess: () => changeDraft(withoutSent) })
  }

  async function end() {
    if (await confirm({ title: t('endTitle'), body: t('endBody'), action: t('endAction'), ...ending }))
      act({ type: 'end' })
  }

  const retry = (
    <Button size="small" icon={RefreshCw} disabled={isPending} onClick={() => act({ type: 'retry' })}>
      {common('retry')}
    </Button>
  )
  const resume = (
    <Button look="primary" size="small" icon={Play} disabled={isPending} onClick={() => act({ type: 'resume' })}>
      {t('resume')}
    </Button>
  )
  return (
    <div className="flex min-w-0 grow flex-col">
      <InterviewHeader view={view}>
        {tools}
        {status !== 'ended' && (
          <>
            <Button
              look="quiet"
              size="small"
              icon={Pause}
              disabled={isPending || status === 'paused'}
              onClick={() => act({ type: 'pause' })}
            >
              <span className="max-sm:sr-only">{t('pause')}</span>
            </Button>
            <Button look="quiet" size="small" icon={Flag} onClick={() => void end()}>
              {t('end')}
            </Button>
          </>
        )}
      </InterviewHeader>
      <Conversation view={view} streamedText={streamedText} />
      {belowConversation}
      {status === 'ended' ? (
        renderEnded(isAccepted ? withoutSent(draft).text : draft.text)
      ) : (
        <div data-pinned className="sticky bottom-0 -mx-1 space-y-2 bg-paper px-1 pt-2 pb-4">
          {isReconnecting && (
            <Notice tone="warn" announce="status">
              {t('reconnecting')}
            </Notice>
          )}
          {status === 'paused' && (
            <Notice announce="status" action={resume}>
              {t('paused')}
            </Notice>
          )}
          {status === 'active' && problem && (
            <Notice tone="danger" announce="alert" action={retry}>
              {problem.message[language]}
            </Notice>
          )}
          {!hasArrived && <ErrorNotice error={action.error} />}
          <Composer
            text={draft.text}
            isMyTurn={isMyTurn}
            isSending={isPending}
            onChange={(text) => changeDraft({ text })}
            onSend={send}
          >
            <Button
              look="quiet"
              size="small"
              icon={Repeat2}
              disabled={isPending || !isMyTurn}
              onClick={() => act({ type: 'rephrase', position })}
            >
              {t('rephrase')}
            </Button>
            <Button
              look="quiet"
              size="small"
              icon={SkipForward}
              disabled={isPending || !view.canSkip}
              onClick={() => act({ type: 'skip', position })}
            >
              {t('skip')}
            </Button>
          </Composer>
        </div>
      )}
    </div>
  )
}
