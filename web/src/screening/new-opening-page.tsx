import { useMutation } from '@tanstack/react-query'
import { Sparkles } from 'lucide-react'
import { useEffect, useRef, useState, type SubmitEvent } from 'react'
import { useLocation } from 'wouter'
import type { CoreQuestion } from '../../../src/screening/opening.ts'
import type { OpeningView } from '../../../src/screening/views.ts'
import { requestWithProgress } from '../api/request-with-progress.ts'
import { request } from '../api/request.ts'
import { useSettings } from '../api/settings.ts'
import { useConsent } from '../api/use-consent.ts'
import { draftArea, useDraft } from '../drafts/use-draft.ts'
import { DocumentField } from '../start/document-field.tsx'
import { ExaminerField } from '../start/option-fields.tsx'
import { RubricField } from '../start/rubric-field.tsx'
import { useFileDrop } from '../start/use-file-drop.ts'
import { useFileReader } from '../start/use-file-reader.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Page, Section } from '../ui/page.tsx'
import { Waiting } from '../ui/waiting.tsx'
import { openingPath } from './api.ts'
import { draftOf, emptyOpeningDraft, questionOf } from './opening-draft.ts'
import { OpeningOptions, PrivacyFields } from './opening-fields.tsx'
import { QuestionEditor } from './question-editor.tsx'
import { useNewStrings, useStrings } from './strings.ts'

export default function NewOpeningPage() {
  const t = useNewStrings()
  const screening = useStrings()
  const settings = useSettings()
  const confirm = useConfirm()
  const { withConsent } = useConsent()
  const [, navigate] = useLocation()
  const [draft, change] = useDraft(draftArea(settings.ephemeral), 'opening', emptyOpeningDraft)
  const [tried, setTried] = useState<'draft' | 'create'>()
  const [pointsDone, setPointsDone] = useState<number>()
  const reading = useFileReader((job) => change({ job }))
  const dropTarget = useFileDrop((_name, files) => reading.read(files))
  const running = useRef<AbortController>(null)
  useEffect(() => () => running.current?.abort(), [])

  const examiner = settings.examiner ? (draft.examiner ?? 'model') : 'builtin'
  const language = draft.language === 'auto' ? undefined : draft.language
  const terms = { ...draft, job: draft.job.text, language, examiner }
  const drafting = useMutation({
    mutationFn: () => {
      const { signal } = (running.current = new AbortController())
      setPointsDone(undefined)
      const onProgress = ({ done }: { done: number }) => setPointsDone(done)
      return withConsent(() =>
        requestWithProgress<CoreQuestion[], { done: number }>('openings/drafts', terms, signal, onProgress),
      )
    },
    onSuccess: (questions) => change({ questions: questions.map(draftOf) }),
  })
  const creation = useMutation({
    mutationFn: () => {
      const opening = {
        ...terms,
        questions: draft.questions.map(questionOf),
        retentionDays: Number(draft.retentionDays),
      }
      return withConsent(() => request<OpeningView>('POST', 'openings', opening))
    },
    onSuccess: () => change({ job: emptyOpeningDraft.job, questions: [] }),
  })

  function hasJob(attempt: 'draft' | 'create'): boolean {
    setTried(attempt)
    if (!draft.job.text.trim()) document.getElementById('job')?.focus()
    return draft.job.text.trim() !== ''
  }

  async function draftQuestions() {
    if (!hasJob('draft')) return
    const question = { title: t('redraftTitle'), body: t('redraftBody'), action: t('draft') }
    if (draft.questions.length === 0 || (await confirm(question))) drafting.mutate()
  }

  function create(event: SubmitEvent) {
    event.preventDefault()
    if (hasJob('create') && draft.questions.length > 0)
      creation.mutate(undefined, { onSuccess: ({ id }) => navigate(`/${openingPath(id)}`) })
  }

  return (
    <Page title={screening('new')} lead={t('lead')}>
      <form className="space-y-8" onSubmit={create}>
        <div className="space-y-4">
          <DocumentField
            name="job"
            document={draft.job}
            reading={reading}
            isDropTarget={dropTarget !== null}
            isMissing={tried !== undefined && !draft.job.text.trim()}
            onChange={(job) => change({ job })}
          />
          <div className="card space-y-5 p-4 sm:p-5">
            <OpeningOptions draft={draft} onChange={change} />
            <RubricField value={draft.rubric} onChange={(rubric) => change({ rubric })} />
            <ExaminerField value={examiner} onChange={(chosen) => change({ examiner: chosen })} />
            {examiner === 'builtin' && <Notice>{t('builtin')}</Notice>}
          </div>
        </div>
        <Section title={t('questions')}>
          <p className="max-w-3xl text-sm text-muted">{t('questionsHint')}</p>
          <QuestionEditor
            questions={draft.questions}
            hasModel={examiner === 'model'}
            onChange={(questions) => change({ questions })}
          >
            <Button
              look={draft.questions.length === 0 ? 'primary' : 'plain'}
              icon={Sparkles}
              isBusy={drafting.isPending}
              onClick={() => void draftQuestions()}
            >
              {t('draft')}
            </Button>
          </QuestionEditor>
          {drafting.isPending && (
            <Waiting>
              {pointsDone === undefined ? t('drafting') : t('draftingPoints', { number: pointsDone + 1 })}
            </Waiting>
          )}
          <ErrorNotice error={drafting.error} />
        </Section>
        <Section title={t('privacy')}>
          <PrivacyFields draft={draft} onChange={change} />
        </Section>
        <div className="space-y-3">
          {tried === 'create' && draft.questions.length === 0 && (
            <Notice tone="danger" announce="alert">
              {t('needsQuestions')}
            </Notice>
          )}
          <ErrorNotice error={creation.error} />
          <Button type="submit" look="primary" size="large" isBusy={creation.isPending} disabled={drafting.isPending}>
            {t('create')}
          </Button>
        </div>
      </form>
    </Page>
  )
}
