import { Target } from 'lucide-react'
import { useState } from 'react'
import { Link, Redirect, useParams } from 'wouter'
import type { InterviewView } from '../../../src/interview/view.ts'
import { useInterviewAction, useLiveInterview } from '../api/interview.ts'
import { useSettings } from '../api/settings.ts'
import { HelpPanel } from '../coaching/help-panel.tsx'
import { RetryEnded } from '../coaching/retry-ended.tsx'
import { draftArea } from '../drafts/use-draft.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { Button, buttonClass } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Notice } from '../ui/notice.tsx'
import { InterviewGone } from './interview-gone.tsx'
import { InterviewRoom } from './interview-room.tsx'
import { MatchView } from './match-view.tsx'
import { useStrings } from './strings.ts'

export default function InterviewPage() {
  const t = useStrings()
  const { id } = useParams<{ id: string }>()
  const { ephemeral } = useSettings()
  const { query, isGone, ...live } = useLiveInterview(id)
  const action = useInterviewAction(id)
  if (isGone) return <InterviewGone />
  return (
    <Loaded query={query}>
      {(view) => (
        <div className={view.practice ? 'mx-auto flex w-full max-w-3xl grow' : 'flex grow gap-10'}>
          <InterviewRoom
            view={view}
            action={action}
            draftArea={draftArea(ephemeral)}
            tools={!view.practice && <MatchButton id={id} />}
            belowConversation={
              view.help && (
                <HelpPanel
                  help={view.help}
                  language={view.options.language}
                  isBusy={action.isPending}
                  onAsk={(type) => action.mutate({ type })}
                />
              )
            }
            renderEnded={(unsent) => <Ended view={view} unsent={unsent} />}
            {...live}
          />
          {!view.practice && (
            <aside
              aria-label={t('match')}
              className="card sticky top-4 my-4 max-h-[calc(100dvh-6rem)] w-80 shrink-0 self-start overflow-y-auto p-4 max-lg:hidden"
            >
              <h2 className="mb-1 font-serif text-lg font-semibold">{t('match')}</h2>
              <MatchView id={id} />
            </aside>
          )}
        </div>
      )}
    </Loaded>
  )
}

/** The match view, where the screen has no room for it beside the conversation. */
function MatchButton({ id }: { id: string }) {
  const t = useStrings()
  const common = useCommonStrings()
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <Button look="quiet" size="small" icon={Target} className="lg:hidden" onClick={() => setIsOpen(true)}>
        <span className="max-sm:sr-only">{t('match')}</span>
      </Button>
      {isOpen && (
        <Dialog
          title={t('match')}
          onClose={() => setIsOpen(false)}
          buttons={<Button type="submit">{common('close')}</Button>}
        >
          <MatchView id={id} />
        </Dialog>
      )}
    </>
  )
}

/** Goes on to the report, unless that would hide text which the user typed. */
function Ended({ view, unsent }: { view: InterviewView; unsent: string }) {
  const t = useStrings()
  const report = `/interviews/${view.id}/report`
  if (!unsent.trim()) return view.practice === 'retry' ? <RetryEnded view={view} /> : <Redirect href={report} replace />
  return (
    <div className="space-y-3 pb-6">
      <Notice tone="warn" announce="alert">
        {t('unsent')}
      </Notice>
      <p className="card verbatim px-4 py-3">{unsent}</p>
      <Link href={report} className={buttonClass('primary')}>
        {t('openReport')}
      </Link>
    </div>
  )
}
