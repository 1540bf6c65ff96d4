import { useState } from 'react'
import { Link } from 'wouter'
import { scorerName } from '../../../src/calibration/scorer-name.ts'
import type { Trend } from '../../../src/coaching/views.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { formatScore } from '../report/points.ts'
import { buttonClass } from '../ui/button.tsx'
import { Disclosure } from '../ui/disclosure.tsx'
import { SelectField } from '../ui/field.tsx'
import { Notice } from '../ui/notice.tsx'
import { Section } from '../ui/page.tsx'
import { Timestamp } from '../ui/timestamp.tsx'
import { LineChart } from './line-chart.tsx'
import { ChangeLine } from './status.tsx'
import { useStrings } from './strings.ts'

export function Trends({ trends }: { trends: Trend[] }) {
  const t = useStrings()
  const language = useLanguage()
  const [key, setKey] = useState<string>()
  const trend = trends.find(({ scorer }) => scorer.key === key) ?? trends[0]
  if (!trend) return null
  const { scorer, points, measures, compared, unassessed } = trend
  const names = new Map(trends.map((one) => [one.scorer.key, scorerName(one.scorer, language)]))
  const measure = (
    <Link href="/settings" className={buttonClass('plain', 'small')}>
      {t('measureNoise')}
    </Link>
  )
  return (
    <Section title={t('overTime')} aside={<p className="text-xs wrap-anywhere text-muted">{names.get(scorer.key)}</p>}>
      {trends.length > 1 && (
        <SelectField
          label={t('scorer')}
          hint={t('scorerHint')}
          value={scorer.key}
          values={[...names.keys()]}
          nameOf={(one) => names.get(one) ?? one}
          onChange={setKey}
        />
      )}
      <p className="max-w-3xl text-sm text-muted">
        {compared === 0 ? t('oneInterview') : t('compared', { count: compared })}
      </p>
      {measures.some(({ change }) => change?.verdict === 'unmeasured') && (
        <Notice action={measure}>{t('why.unmeasured')}</Notice>
      )}
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-4">
        {measures.map(({ id, name, change }, index) => {
          const scores = points.map(({ at, scores: all }) => ({ at, score: all[index] ?? null }))
          return (
            <figure key={id ?? ''} className="card space-y-2 p-4">
              <figcaption className="flex items-baseline justify-between gap-3">
                <span className="text-sm font-semibold">{name[language]}</span>{' '}
                <span className="font-serif text-2xl font-semibold">{formatScore(scores.at(-1)?.score ?? null)}</span>
              </figcaption>
              <LineChart name={name[language]} points={scores} />
              {change && <ChangeLine change={change} />}
            </figure>
          )
        })}
      </div>
      {unassessed.length > 0 && (
        <p className="text-xs text-muted">
          {t('unassessed', { names: unassessed.map((name) => name[language]).join(' · ') })}
        </p>
      )}
      <Disclosure summary={t('asTable')}>
        <div className="overflow-x-auto">
          <table className="w-full max-w-3xl text-left text-sm whitespace-nowrap [&_td,&_th]:py-1.5 [&_td,&_th]:pr-4">
            <thead className="text-xs text-muted">
              <tr>
                <th>{t('interview')}</th>
                {measures.map(({ id, name }) => (
                  <th key={id ?? ''}>{name[language]}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {points.toReversed().map(({ interviewId, at, scores }) => (
                <tr key={interviewId} className="border-t tabular-nums">
                  <td>
                    <Link href={`/interviews/${interviewId}/report`} className="link">
                      <Timestamp at={at} />
                    </Link>
                  </td>
                  {scores.map((score, index) => (
                    <td key={index}>{formatScore(score)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Disclosure>
    </Section>
  )
}
