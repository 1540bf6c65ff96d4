import { Timer } from 'lucide-react'
import { useState, type SubmitEvent } from 'react'
import type { TopicDrill } from '../../../src/coaching/requests.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { TextField } from '../ui/field.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { useStart } from './api.ts'
import { useStrings } from './strings.ts'
import { useExaminer } from './use-examiner.tsx'

export function TopicDrillForm({ isOutsideBank = false }: { isOutsideBank?: boolean }) {
  const t = useStrings()
  const pageLanguage = useLanguage()
  const { examiner, field } = useExaminer()
  const [topic, setTopic] = useState('')
  const drill = useStart<Omit<TopicDrill, 'seniority'>>('drills')

  // "Redis" is typed in either language, so only Chinese characters overrule the page's.
  const start = (chosen: string) =>
    drill.start({ topic: chosen, examiner, language: /\p{Script=Han}/u.test(chosen) ? 'zh' : pageLanguage })
  function submit(event: SubmitEvent) {
    event.preventDefault()
    if (!drill.isPending) start(topic)
  }

  return (
    <form className="card space-y-3 p-4 sm:p-5" onSubmit={submit}>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField label={t('topic')} value={topic} onChange={setTopic} required pattern=".*\S.*" maxLength={80} />
        <Button type="submit" icon={Timer} isBusy={drill.isPending}>
          {t('startDrill')}
        </Button>
      </div>
      <ul aria-label={t('suggested')} className="flex flex-wrap gap-2">
        {t(isOutsideBank ? 'generalTopics' : 'suggestedTopics')
          .split(',')
          .map((suggested) => (
            <li key={suggested}>
              <Button
                look="quiet"
                size="small"
                className="border"
                disabled={drill.isPending}
                onClick={() => start(suggested)}
              >
                {suggested}
              </Button>
            </li>
          ))}
      </ul>
      {field}
      <ErrorNotice error={drill.error} />
    </form>
  )
}
