import { useEffect, useState } from 'react'
import type { InterviewView } from '../../../src/interview/view.ts'
import { languageTag } from '../i18n/i18n.ts'
import { QuestionGrounds, QuestionHeading } from '../transcript/question-heading.tsx'
import { Transcript } from '../transcript/transcript.tsx'
import { Waiting } from '../ui/waiting.tsx'
import { useStrings } from './strings.ts'

const SHOW_ELAPSED_SECONDS = 3
const SLOW_SECONDS = 15

export function Conversation({ view, streamedText }: { view: InterviewView; streamedText: string }) {
  const { language } = view.options
  const lastTurn = view.questions.at(-1)?.turns.at(-1)
  const isWaiting = view.status === 'active' && view.waitingFor === 'interviewer' && !view.problem
  return (
    <div className="grow space-y-8 py-6">
      {view.questions.map((question) => (
        <section key={question.number} className="space-y-3 not-first:border-t not-first:pt-8">
          <QuestionHeading question={question} level={2} />
          <QuestionGrounds question={question} />
          <Transcript turns={question.turns} language={language} />
        </section>
      ))}
      {isWaiting && streamedText && (
        <Transcript turns={[{ role: 'interviewer', kind: 'question', text: streamedText }]} language={language} />
      )}
      {isWaiting && !streamedText && <Thinking key={view.position} isFirst={view.position === 0} />}
      {/* A screen reader hears each of the interviewer's turns once, when it is whole. */}
      <p aria-live="polite" lang={languageTag(language)} className="sr-only">
        {lastTurn?.role === 'interviewer' && lastTurn.text}
      </p>
    </div>
  )
}

function Thinking({ isFirst }: { isFirst: boolean }) {
  const t = useStrings()
  const [seconds, setSeconds] = useState(0)
  useEffect(() => {
    const began = Date.now()
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - began) / 1000)), 1000)
    return () => clearInterval(timer)
  }, [])
  return (
    <div className="space-y-1 text-sm text-muted">
      <div className="flex gap-2">
        <Waiting>{t(isFirst ? 'preparing' : 'thinking')}</Waiting>
        {seconds >= SHOW_ELAPSED_SECONDS && (
          <span role="timer" className="shrink-0 tabular-nums">
            {t('elapsed', { seconds })}
          </span>
        )}
      </div>
      {seconds >= SLOW_SECONDS && <p className="pl-6">{t('slow')}</p>}
    </div>
  )
}
