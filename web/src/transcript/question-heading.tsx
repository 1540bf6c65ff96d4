import type { ReactNode } from 'react'
import type { InterviewView } from '../../../src/interview/view.ts'
import { sourceName } from '../../../src/report/source-name.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Badge } from '../ui/badge.tsx'
import { useTranscriptStrings } from './strings.ts'

export type AskedQuestion = InterviewView['questions'][number]

export function QuestionHeading({ question, level }: { question: AskedQuestion; level: 2 | 3 }) {
  const t = useTranscriptStrings()
  const Heading = `h${level}` as const
  const { number, topic, kind } = question
  return (
    <Heading className="flex min-w-0 flex-wrap items-center gap-x-2.5 text-sm font-semibold">
      <span className="text-accent">{number === 0 ? t('warmUp') : t('question', { number })}</span>{' '}
      <span className="wrap-anywhere">{topic}</span> {number > 0 && <Badge>{t(`kind.${kind}`)}</Badge>}
    </Heading>
  )
}

/** What a question rests on. What the question itself quotes is not repeated, unless to stand with `besideClaim`. */
export function QuestionGrounds({ question, besideClaim }: { question: AskedQuestion; besideClaim?: ReactNode }) {
  const t = useTranscriptStrings()
  const language = useLanguage()
  const { claim, requirement, source, turns } = question
  const isQuoted = (text: string | null) => text !== null && turns[0]?.text.includes(text.replace(/[.。;；]$/, ''))
  const texts = {
    claim: isQuoted(claim) && !besideClaim ? null : claim,
    requirement: isQuoted(requirement) ? null : requirement,
    source: source && sourceName(source, language),
  }
  const grounds = (['claim', 'requirement', 'source'] as const).filter((ground) => texts[ground])
  if (grounds.length === 0) return null
  return (
    <dl className="grid gap-x-3 gap-y-1.5 border-l-2 border-edge pl-3 text-sm sm:grid-cols-[auto_1fr]">
      {grounds.map((ground) => (
        <div key={ground} className="col-span-full grid grid-cols-subgrid items-baseline">
          <dt className="text-xs text-muted">{t(ground)}</dt>
          <dd className="verbatim space-y-2 text-muted">
            <p className={ground === 'source' ? 'text-xs' : undefined}>{texts[ground]}</p>
            {ground === 'claim' && besideClaim}
          </dd>
        </div>
      ))}
    </dl>
  )
}
