import type { ReactNode } from 'react'
import type { Invitation } from '../../../../src/screening/candidate-view.ts'
import { languageTag, useLanguage } from '../../i18n/i18n.ts'
import { Section } from '../../ui/page.tsx'
import { useStrings } from './strings.ts'

/** With its zone, since the candidate may be far from whoever set it. */
function useDate(): (at: string) => string {
  const tag = languageTag(useLanguage())
  const parts = { year: 'numeric', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const
  return (at) => new Date(at).toLocaleString(tag, { ...parts, timeZoneName: 'short' })
}

function Points({
  title,
  points,
  children,
}: {
  title: string
  points: (string | false | null)[]
  children?: ReactNode
}) {
  return (
    <Section title={title}>
      <ul className="card list-disc space-y-1.5 py-4 pr-5 pl-9 text-sm marker:text-accent">
        {points.map(
          (point) =>
            point && (
              <li key={point} className="verbatim">
                {point}
              </li>
            ),
        )}
      </ul>
      {children}
    </Section>
  )
}

export function HowItWorks({
  invitation: { coreQuestions, followUpLimit, language, expiresAt },
}: {
  invitation: Invitation
}) {
  const t = useStrings()
  const date = useDate()
  const points = [
    t('questions', { count: coreQuestions }),
    followUpLimit > 0 && t('followUps', { count: followUpLimit }),
    language !== useLanguage() && t(`language.${language}`),
    t('pace'),
    expiresAt && t('expires', { date: date(expiresAt) }),
  ]
  return <Points title={t('how')} points={points} />
}

export function YourData({ invitation, children }: { invitation: Invitation; children?: ReactNode }) {
  const t = useStrings()
  const date = useDate()
  const { readers, examiner, remotes, retentionDays, started } = invitation
  const points = [
    t('readers', { readers }),
    t(`scorer.${examiner}`),
    remotes.length > 0 && t('remotes', { remotes: remotes.join(', ') }),
    started ? t('erasedOn', { date: date(started.eraseAt) }) : t('kept', { count: retentionDays }),
  ]
  return (
    <Points title={t('data')} points={points}>
      {children}
    </Points>
  )
}
