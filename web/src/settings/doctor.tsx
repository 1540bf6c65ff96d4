import { useMutation } from '@tanstack/react-query'
import { Stethoscope } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import type { Checkup } from '../../../src/calibration/doctor/checkup.ts'
import { doctorsVerdict } from '../../../src/calibration/doctor/verdict.ts'
import { scorerName } from '../../../src/calibration/scorer-name.ts'
import { requestWithProgress } from '../api/request-with-progress.ts'
import { useConsent } from '../api/use-consent.ts'
import { defineStrings, useLanguage } from '../i18n/i18n.ts'
import { Badge } from '../ui/badge.tsx'
import { Button } from '../ui/button.tsx'
import { ErrorNotice, Notice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { Waiting } from '../ui/waiting.tsx'

const useStrings = defineStrings('doctor', {
  title: { en: 'Is it fit to judge?', zh: '它适合评分吗？' },
  lead: {
    en: 'Scores a set of test answers with the examiner in use, and tries to fool it. It takes about a minute with a fast model, and sends none of your data.',
    zh: '用当前考官为一组测试回答评分，并尝试蒙骗它。模型较快时约需一分钟，不会发送你的任何数据。',
  },
  run: { en: 'Run the checks', zh: '开始检查' },
  progress: { en: 'Test answers scored: {{scored}}', zh: '已评 {{scored}} 个测试回答' },
  pass: { en: 'Pass', zh: '通过' },
  warn: { en: 'Note', zh: '注意' },
  fail: { en: 'Fail', zh: '未通过' },
  skipped: { en: 'Skipped', zh: '跳过' },
})

const tones = { pass: 'good', warn: 'warn', fail: 'danger', skipped: 'neutral' } as const

export function Doctor() {
  const t = useStrings()
  const language = useLanguage()
  const { withConsent } = useConsent()
  const [scored, setScored] = useState(0)
  const stop = useRef<AbortController>(null)
  useEffect(() => () => stop.current?.abort(), [])
  const {
    data: checkup,
    error,
    isPending,
    mutate,
  } = useMutation({
    mutationFn() {
      setScored(0)
      stop.current = new AbortController()
      const { signal } = stop.current
      return withConsent(() =>
        requestWithProgress<Checkup, { scored: number }>('doctor', {}, signal, (progress) =>
          setScored(progress.scored),
        ),
      )
    },
  })
  return (
    <Section title={t('title')}>
      <div className="card space-y-4 p-4 text-sm sm:p-5">
        <p className="text-muted">{t('lead')}</p>
        <div className="flex flex-wrap items-center gap-4">
          <Button icon={Stethoscope} disabled={isPending} onClick={() => mutate()}>
            {t('run')}
          </Button>
          {isPending && <Waiting>{t('progress', { scored })}</Waiting>}
        </div>
        <ErrorNotice error={error} />
        {checkup && (
          <>
            <Notice tone={checkup.fit ? 'good' : 'danger'} announce="status">
              {doctorsVerdict(checkup)[language]}
            </Notice>
            <ul className="divide-y">
              {checkup.checks.map(({ id, name, status, detail }) => (
                <li key={id} className="flex items-start justify-between gap-4 py-2">
                  <p className="verbatim">
                    {name[language]}
                    <span className="block text-xs text-muted">{detail[language]}</span>
                  </p>
                  <Badge tone={tones[status]}>{t(status)}</Badge>
                </li>
              ))}
            </ul>
            {checkup.scorer && <p className="verbatim text-xs text-muted">{scorerName(checkup.scorer, language)}</p>}
          </>
        )}
      </div>
    </Section>
  )
}
