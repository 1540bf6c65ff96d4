import { BookOpen, Lightbulb } from 'lucide-react'
import type { Assistance } from '../../../src/interview/help.ts'
import type { InterviewView } from '../../../src/interview/view.ts'
import type { Language } from '../../../src/text/language.ts'
import { languageTag } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { useStrings } from './strings.ts'

interface HelpPanelProps {
  help: NonNullable<InterviewView['help']>
  language: Language
  isBusy: boolean
  onAsk: (wanted: Assistance) => void
}

export function HelpPanel({ help: { isReady, hints, hintsLeft, reference }, language, isBusy, onAsk }: HelpPanelProps) {
  const t = useStrings()
  const given = reference ?? hints
  const isShut = isBusy || !isReady || reference !== null
  return (
    <div className="space-y-2 pb-2">
      <div aria-live="polite">
        {given.length > 0 && (
          <div className="rounded-xl bg-warn-soft px-4 py-3 text-sm">
            <h2 className="font-semibold">{t(reference ? 'referenceTitle' : 'hintsTitle')}</h2>
            <ul lang={languageTag(language)} className="list-disc space-y-0.5 pl-5">
              {given.map((text, index) => (
                <li key={index} className="verbatim">
                  {text}
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <Button size="small" icon={Lightbulb} disabled={isShut || hintsLeft === 0} onClick={() => onAsk('hint')}>
          {t('hint')}
        </Button>
        <Button size="small" icon={BookOpen} disabled={isShut} onClick={() => onAsk('reference')}>
          {t('reference')}
        </Button>
        <p className="text-xs text-muted">
          {t(given.length > 0 ? 'markedAssisted' : isReady ? 'helpCosts' : 'helpNotReady')}
        </p>
      </div>
    </div>
  )
}
