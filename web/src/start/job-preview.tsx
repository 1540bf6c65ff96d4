import { useDeferredValue, useMemo } from 'react'
import { limits } from '../../../src/examiner/choices.ts'
import { readJob } from '../../../src/examiner/job.ts'
import { Disclosure } from '../ui/disclosure.tsx'
import { useStrings } from './strings.ts'

/** What the interview and the readiness map will be built on, while the text can still be corrected. */
export default function JobPreview({ text }: { text: string }) {
  const t = useStrings()
  const settled = useDeferredValue(text)
  const { title, requirements } = useMemo(() => readJob(settled.slice(0, limits.job)), [settled])
  if (requirements.length === 0) return null
  return (
    <div className="px-1 wrap-anywhere">
      <Disclosure summary={t('job.readAs', { title, count: requirements.length })}>
        <ul className="list-disc space-y-1 pl-5 text-sm">
          {requirements.map((requirement) => (
            <li key={requirement}>{requirement}</li>
          ))}
        </ul>
        <p className="mt-2 text-xs text-muted">{t('job.correct')}</p>
      </Disclosure>
    </div>
  )
}
