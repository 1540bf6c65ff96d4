// Draws turns and nothing else: it fetches nothing, so any page can show a transcript from any source.
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import type { Turn } from '../../../src/examiner/question.ts'
import type { Language } from '../../../src/text/language.ts'
import { languageTag } from '../i18n/i18n.ts'
import { useTranscriptStrings } from './strings.ts'

interface TranscriptProps {
  turns: Turn[]
  /** The language that was spoken, which need not be the page's. */
  language: Language
  renderText?: (turn: Turn, index: number) => ReactNode
}

const FENCE = '\n```\n'

/** A code-review question ends in its code. */
function withCodeShown(text: string): ReactNode {
  const start = text.indexOf(FENCE)
  return (
    <>
      {text.slice(0, start).trimEnd()}
      <code className="mt-3 block rounded-lg bg-wash px-3.5 py-3 font-mono text-[0.8125rem] leading-5 font-normal [tab-size:4]">
        {text.slice(start + FENCE.length).replace(/\n```$/, '')}
      </code>
    </>
  )
}

export function Transcript({ turns, language, renderText = (turn) => turn.text }: TranscriptProps) {
  const t = useTranscriptStrings()
  return (
    <ol className="space-y-4">
      {turns.map((turn, index) => (
        <li
          key={index}
          className={clsx(
            turn.role === 'candidate' && 'rounded-xl border bg-card px-4 py-3',
            turn.kind === 'request' && 'w-fit border-dashed',
          )}
        >
          <p className="mb-0.5 break-after-avoid text-xs font-medium text-muted">{t(`turn.${turn.kind}`)}</p>
          <p
            lang={languageTag(language)}
            className={clsx(
              'verbatim',
              turn.role === 'interviewer'
                ? 'font-serif text-lg leading-relaxed font-medium [&:lang(zh)]:font-sans'
                : 'text-[0.9375rem] leading-7',
            )}
          >
            {turn.role === 'interviewer' && turn.text.includes(FENCE)
              ? withCodeShown(turn.text)
              : renderText(turn, index)}
          </p>
        </li>
      ))}
    </ol>
  )
}
