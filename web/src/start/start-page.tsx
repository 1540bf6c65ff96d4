import { useMutation } from '@tanstack/react-query'
import { ArrowRight } from 'lucide-react'
import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import type { NewInterview } from '../../../src/interview/options.ts'
import type { InterviewView } from '../../../src/interview/view.ts'
import { languages, type Language } from '../../../src/text/language.ts'
import { request } from '../api/request.ts'
import { useSettings } from '../api/settings.ts'
import { useConsent } from '../api/use-consent.ts'
import { draftArea, useDraft } from '../drafts/use-draft.ts'
import { Button } from '../ui/button.tsx'
import { useConfirm } from '../ui/confirm.tsx'
import { ExaminerName } from '../ui/examiner-name.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { Page } from '../ui/page.tsx'
import { DocumentField } from './document-field.tsx'
import { ExaminerField, OptionFields } from './option-fields.tsx'
import { RubricField } from './rubric-field.tsx'
import { emptyStartDraft } from './start-draft.ts'
import { useStrings } from './strings.ts'
import { useFileDrop } from './use-file-drop.ts'
import { useFileReader } from './use-file-reader.ts'

const documentNames = ['resume', 'job'] as const

export function StartPage() {
  const t = useStrings()
  const settings = useSettings()
  const confirm = useConfirm()
  const { withConsent } = useConsent()
  const [, navigate] = useLocation()
  const [draft, change] = useDraft(draftArea(settings.ephemeral), 'start', emptyStartDraft)
  const [hasTried, setHasTried] = useState(false)
  const readings = {
    resume: useFileReader((resume) => change({ resume })),
    job: useFileReader((job) => change({ job })),
  }
  const dropTarget = useFileDrop((name, files) => readings[name].read(files))
  const examiner = settings.examiner ? (draft.examiner ?? 'model') : 'builtin'
  const missing = documentNames.find((name) => !draft[name].text.trim())

  const sample = useMutation({
    mutationFn: (language: Language) => request<{ resume: string; job: string }>('GET', `samples/${language}`),
    onSuccess: ({ resume, job }) => {
      for (const name of documentNames) readings[name].cancel()
      change({ resume: { text: resume, isSample: true }, job: { text: job, isSample: true } })
    },
  })
  const start = useMutation({
    mutationFn: (interview: NewInterview) => withConsent(() => request<InterviewView>('POST', 'interviews', interview)),
    // The options stay for the next interview.
    onSuccess: () => change({ resume: emptyStartDraft.resume, job: emptyStartDraft.job }),
  })

  async function fillWithSample(language: Language) {
    const hasOwnText = documentNames.some((name) => draft[name].text.trim() && !draft[name].isSample)
    if (hasOwnText && !(await confirm({ title: t('replaceTitle'), body: t('replaceBody'), action: t('replace') })))
      return
    sample.mutate(language)
  }

  function submit() {
    setHasTried(missing !== undefined)
    if (missing) return document.getElementById(missing)?.focus()
    const language = draft.language === 'auto' ? undefined : draft.language
    const interview = { ...draft, resume: draft.resume.text, job: draft.job.text, language, examiner }
    start.mutate(interview, { onSuccess: ({ id }) => navigate(`/interviews/${id}`) })
  }

  const samples = languages.map((language) => (
    <Button key={language} size="small" onClick={() => void fillWithSample(language)}>
      {t(`sample.${language}`)}
    </Button>
  ))
  const lead = (
    <>
      {t('lead')}{' '}
      <Link href="/drill" className="link inline-block">
        {t('drillInstead')}
      </Link>
    </>
  )
  return (
    <Page title={t('title')} lead={lead} actions={samples}>
      <div className="space-y-4">
        <ErrorNotice error={sample.error} />
        <div className="grid gap-4 md:grid-cols-2">
          {documentNames.map((name) => (
            <DocumentField
              key={name}
              name={name}
              document={draft[name]}
              reading={readings[name]}
              isDropTarget={dropTarget === name}
              isMissing={hasTried && missing === name}
              onChange={(document) => change({ [name]: document })}
            />
          ))}
        </div>
        <div className="card space-y-5 p-4 sm:p-5">
          <OptionFields draft={draft} onChange={change} />
          <RubricField value={draft.rubric} onChange={(rubric) => change({ rubric })} />
          <ExaminerField value={examiner} onChange={(chosen) => change({ examiner: chosen })} />
        </div>
        <div data-pinned className="sticky bottom-0 -mx-1 -mb-8 space-y-3 border-t bg-paper px-1 py-3 sm:-mb-10">
          <ErrorNotice error={start.error} />
          <div className="flex items-center justify-between gap-3 text-xs text-muted sm:justify-end sm:gap-4 sm:text-sm">
            <ExaminerName examiner={examiner} model={settings.examiner} />
            <Button
              look="primary"
              size="large"
              icon={ArrowRight}
              className="flex-row-reverse"
              isBusy={start.isPending}
              disabled={documentNames.some((name) => readings[name].fileName !== null)}
              onClick={submit}
            >
              {t('start')}
            </Button>
          </div>
        </div>
      </div>
    </Page>
  )
}
