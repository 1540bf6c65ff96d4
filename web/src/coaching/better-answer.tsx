import { useMutation, useQueryClient } from '@tanstack/react-query'
import { PenLine } from 'lucide-react'
import type { BetterAnswer, QuestionHistory } from '../../../src/coaching/views.ts'
import type { Language } from '../../../src/text/language.ts'
import { request } from '../api/request.ts'
import { useSettings } from '../api/settings.ts'
import { useConsent } from '../api/use-consent.ts'
import { languageTag } from '../i18n/i18n.ts'
import { Button } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { ErrorNotice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { COACHING, questionPath } from './api.ts'
import { useStrings } from './strings.ts'

export function BetterAnswerSection({
  history: { arranged, rewritten, shown, language },
}: {
  history: QuestionHistory
}) {
  const t = useStrings()
  const model = useSettings().examiner
  const queryClient = useQueryClient()
  const { withConsent } = useConsent()
  const rewrite = useMutation({
    mutationFn: () => withConsent(() => request('POST', `coaching/${questionPath(shown.attempt)}/rewrite`)),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: COACHING }),
  })
  if (arranged.paragraphs.length === 0) return null
  const hasFacts = arranged.paragraphs.flat().some(({ type }) => type === 'text')
  const ask = model && hasFacts && (
    <Button size="small" icon={PenLine} isBusy={rewrite.isPending} onClick={() => rewrite.mutate()}>
      {t(rewritten ? 'rewriteAgain' : 'rewrite')}
    </Button>
  )
  return (
    <Section title={t('better')} aside={ask}>
      <ErrorNotice error={rewrite.error} />
      <div aria-live="polite" className="card space-y-3 p-4 sm:p-6">
        <Draft answer={rewritten ?? arranged} language={language} />
        {rewritten && (
          <Disclosure summary={t('ownWords')} className="border-t pt-2">
            <Draft answer={arranged} language={language} />
          </Disclosure>
        )}
      </div>
    </Section>
  )
}

const BLANK =
  'mx-0.5 rounded border border-dashed border-warn bg-warn-soft box-decoration-clone px-1.5 py-0.5 text-sm text-warn'

function Draft({ answer: { model, paragraphs }, language }: { answer: BetterAnswer; language: Language }) {
  const t = useStrings()
  const types = paragraphs.flat().map(({ type }) => type)
  const blocked = types.filter((type) => type === 'blocked').length
  const notes = [
    model ? t('rewrittenBy', { model }) : t(types.includes('text') ? 'arranged' : 'outlineOnly'),
    types.includes('blank') && t('fillBlanks'),
    types.includes('added') && t('added'),
    blocked > 0 && t('blocked', { count: blocked }),
  ]
  return (
    <div className="max-w-3xl space-y-3">
      <p className="text-xs text-muted">{notes.filter(Boolean).join(' ')}</p>
      {paragraphs.map((parts, index) => (
        <p key={index} lang={languageTag(language)} className="verbatim text-[0.9375rem] leading-8">
          {parts.map(({ type, text }, position) =>
            type === 'text' ? (
              text
            ) : type === 'added' ? (
              <span
                key={position}
                className="underline decoration-warn decoration-dotted decoration-2 underline-offset-4"
              >
                {text}
              </span>
            ) : (
              <mark key={position} className={BLANK}>
                [{type === 'blocked' ? t('yourFigure') : text}]
              </mark>
            ),
          )}
        </p>
      ))}
    </div>
  )
}
