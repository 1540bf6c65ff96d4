import type { Place, QuestionHistory } from '../../../src/coaching/views.ts'
import type { Language } from '../../../src/text/language.ts'
import { CitationLegend, CitedText } from '../report/cited-text.tsx'
import { useStrings as useReportStrings } from '../report/strings.ts'
import { Transcript } from '../transcript/transcript.tsx'
import { Badge } from '../ui/badge.tsx'
import { SelectField } from '../ui/field.tsx'
import { Section } from '../ui/page.tsx'
import { questionPath } from './api.ts'
import { AttemptBadges, ChangeLine } from './status.tsx'
import { useStrings } from './strings.ts'

const outcomeTones = { won: 'good', lost: 'danger', missing: 'warn', kept: 'neutral' } as const

interface ComparisonProps {
  history: QuestionHistory
  comparison: NonNullable<QuestionHistory['comparison']>
  onCompare: (other: Place) => void
}

export function Comparison({ history: { attempts, shown, language }, comparison, onCompare }: ComparisonProps) {
  const t = useStrings()
  const report = useReportStrings()
  const { change, criteria } = comparison
  const why = change.margin === 0 && shown.attempt.examiner === 'builtin' ? 'rules' : change.verdict
  const paths = attempts.map(questionPath)
  const numberOf = (place: Place): number => paths.indexOf(questionPath(place)) + 1
  const sides = [shown, comparison]
    .map(({ attempt, review }) => ({ attempt, review, number: numberOf(attempt) }))
    .toSorted((a, b) => a.number - b.number)
  return (
    <Section title={t('sideBySide')} aside={<CitationLegend />}>
      <div className="card space-y-4 p-4 sm:p-6">
        <Transcript turns={shown.review.turns.slice(0, 1)} language={language} />
        <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-3">
          <div className="min-w-0 grow basis-64 space-y-1">
            <p className="font-serif text-3xl font-semibold">{sides.map(({ attempt }) => attempt.score).join(' → ')}</p>
            <ChangeLine change={change} />
            {why !== 'too-few' && <p className="text-xs text-muted">{t(`why.${why}`)}</p>}
          </div>
          {attempts.length > 2 && (
            <SelectField
              label={t('compareWith')}
              value={numberOf(comparison.attempt)}
              values={attempts.map((_, index) => index + 1).filter((number) => number !== numberOf(shown.attempt))}
              nameOf={(number) => t('attempt', { number })}
              onChange={(number) => onCompare(attempts[number - 1] ?? comparison.attempt)}
            />
          )}
        </div>
        {criteria.length > 0 && (
          <table className="w-full text-left text-sm [&_td,&_th]:py-2 [&_td,&_th]:pr-3 [&_td:last-child]:pr-0">
            <thead className="text-xs whitespace-nowrap text-muted">
              <tr>
                <th className="w-full">{t('criterion')}</th>
                {sides.map(({ number }) => (
                  <th key={number} className="max-sm:hidden sm:min-w-28">
                    {t('attempt', { number })}
                  </th>
                ))}
                <th>{t('outcome')}</th>
              </tr>
            </thead>
            <tbody>
              {criteria.map(({ name, before, after, outcome }) => (
                <tr key={name} className="border-t">
                  <td className="wrap-anywhere">{name}</td>
                  <td className="text-muted max-sm:hidden">{report(`verdict.${before}`)}</td>
                  <td className="max-sm:hidden">{report(`verdict.${after}`)}</td>
                  <td>
                    <Badge tone={outcomeTones[outcome]}>{t(`outcome.${outcome}`)}</Badge>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <div className="grid gap-x-8 gap-y-6 border-t pt-4 md:grid-cols-2">
          {sides.map(({ number, ...side }) => (
            <Side key={number} title={t('attempt', { number })} side={side} language={language} />
          ))}
        </div>
      </div>
    </Section>
  )
}

function Side({ title, side, language }: { title: string; side: QuestionHistory['shown']; language: Language }) {
  const { turns, findings } = side.review
  // Both begin with the same question.
  return (
    <div className="min-w-0 space-y-3">
      <h3 className="flex flex-wrap items-center gap-2 text-sm font-semibold">
        {title} <AttemptBadges attempt={side.attempt} />
      </h3>
      <Transcript
        turns={turns.slice(1)}
        language={language}
        renderText={({ text }, index) => <CitedText text={text} turn={index + 1} findings={findings} />}
      />
    </div>
  )
}
