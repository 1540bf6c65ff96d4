import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { Users } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { Link } from 'wouter'
import type { Debrief, Speaker } from '../../../src/coaching/views.ts'
import type { Report } from '../../../src/report/report.ts'
import { interviewPath } from '../api/interview.ts'
import { requestWithProgress } from '../api/request-with-progress.ts'
import { useConsent } from '../api/use-consent.ts'
import { useCommonStrings } from '../i18n/common-strings.ts'
import { languageTag } from '../i18n/i18n.ts'
import { useStrings as useReportStrings } from '../report/strings.ts'
import { Button } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { Waiting } from '../ui/waiting.tsx'
import { COACHING, coachingQuery, questionPath } from './api.ts'
import { useStrings } from './strings.ts'
import { useExaminer } from './use-examiner.tsx'

export function DebriefSection({ report, revision }: { report: Report; revision: number }) {
  const t = useStrings()
  const common = useCommonStrings()
  const queryClient = useQueryClient()
  const { withConsent } = useConsent()
  const { examiner, field } = useExaminer(report.examiner)
  const path = `${interviewPath(report.id)}/debrief`
  const last = useQuery(coachingQuery<{ debrief: Debrief | null }>(path, { revision: String(revision) }))
  const [spoken, setSpoken] = useState(0)
  const stop = useRef<AbortController>(undefined)
  useEffect(() => () => stop.current?.abort(), [])

  const hold = useMutation({
    mutationFn() {
      const { signal } = (stop.current = new AbortController())
      setSpoken(0)
      const count = () => setSpoken((before) => before + 1)
      return withConsent(() => requestWithProgress(`coaching/${path}`, { examiner }, signal, count))
    },
    onSuccess: () => queryClient.invalidateQueries({ queryKey: COACHING }),
  })
  function cancel() {
    hold.reset()
    stop.current?.abort()
  }

  const debrief = last.data?.debrief
  // Rules would only say the same again.
  const canHold = !debrief || examiner === 'model' || debrief.model !== null
  return (
    <Section title={t('debrief')} className={debrief ? undefined : 'print:hidden'}>
      <div className="card space-y-4 p-4 sm:p-6">
        {debrief ? (
          <Minutes id={report.id} debrief={debrief} />
        ) : (
          <p className="text-sm text-muted">{t('debriefLead')}</p>
        )}
        <div className="flex flex-wrap items-end gap-3 empty:hidden print:hidden">
          {field}
          {canHold && (
            <Button icon={Users} isBusy={hold.isPending} onClick={() => hold.mutate()}>
              {t(debrief ? 'conveneAgain' : 'convene')}
            </Button>
          )}
          {hold.isPending && (
            <Button look="quiet" onClick={cancel}>
              {common('cancel')}
            </Button>
          )}
        </div>
        {hold.isPending && <Waiting>{t('discussing', { count: spoken })}</Waiting>}
        <ErrorNotice error={hold.error ?? last.error} />
      </div>
    </Section>
  )
}

function Minutes({ id, debrief: { model, remarks, findings, silent, language } }: { id: string; debrief: Debrief }) {
  const t = useStrings()
  const report = useReportStrings()
  const nameOf = (speaker: Speaker) => t(`speaker.${speaker}`)
  const describe = ({ number, name, verdict }: Debrief['findings'][number]) =>
    t('citation', { number, name, verdict: report(`verdict.${verdict}`) })
  const cited = (text: string) =>
    text.split(/\[(F\d+)\]/).map((part, index) => {
      const position = index % 2 === 1 ? findings.findIndex(({ label }) => label === part) : -1
      const finding = findings[position]
      if (!finding) return part
      return (
        <Link
          key={index}
          href={`/${questionPath({ interviewId: id, number: finding.number })}`}
          title={describe(finding)}
          className="link text-xs"
        >
          [{position + 1}]
        </Link>
      )
    })
  return (
    <>
      <p className="text-xs text-muted">{model ? t('debriefByModel', { model }) : t('debriefByRules')}</p>
      <dl className="grid gap-x-6 gap-y-4 text-sm sm:grid-cols-[auto_1fr]">
        {remarks.map(({ speaker, text }, index) => (
          <div key={index} className="col-span-full grid grid-cols-subgrid">
            <dt className="font-semibold">{nameOf(speaker)}</dt>
            <dd lang={languageTag(language)} className="verbatim max-w-3xl">
              {cited(text)}
            </dd>
          </div>
        ))}
      </dl>
      {silent.length > 0 && <Notice tone="warn">{t('silent', { names: silent.map(nameOf).join(' · ') })}</Notice>}
      <Disclosure summary={t('citedFindings')}>
        <ol className="list-decimal space-y-2 pl-6 text-sm wrap-anywhere">
          {findings.map((finding) => (
            <li key={finding.label}>
              {describe(finding)}
              {finding.quote && <q className="block text-muted">{finding.quote}</q>}
            </li>
          ))}
        </ol>
      </Disclosure>
    </>
  )
}
