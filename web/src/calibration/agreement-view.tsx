import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Scale } from 'lucide-react'
import { useState } from 'react'
import { scorerName } from '../../../src/calibration/scorer-name.ts'
import type { DimensionAgreement, Figure } from '../../../src/calibration/statistics/agreement-schema.ts'
import type { StoredAgreement } from '../../../src/calibration/views.ts'
import { request } from '../api/request.ts'
import { useLanguage } from '../i18n/i18n.ts'
import { Badge } from '../ui/badge.tsx'
import { SelectField } from '../ui/field.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { EmptyState } from '../ui/page.tsx'
import { IntervalPlot, ScatterPlot } from './plots.tsx'
import { useStrings } from './strings.ts'

const figureNames = [
  'modelSpearman',
  'qwk',
  'sameDirection',
  'meanDifference',
  'humanSpearman',
  'icc',
  'alpha',
] as const

export function AgreementView() {
  const t = useStrings()
  const language = useLanguage()
  const [chosen, setChosen] = useState<string>()
  const query = useQuery({
    queryKey: ['calibration', 'stats', chosen],
    queryFn: () => request<StoredAgreement>('GET', `calibration/stats${chosen ? `?scorer=${chosen}` : ''}`),
    placeholderData: keepPreviousData,
  })
  return (
    <Loaded query={query}>
      {({ scorer, scorers, dimensions, names }) =>
        scorer ? (
          <div className="space-y-4">
            <SelectField
              label={t('scorer')}
              hint={t('scorerHint')}
              value={scorer.key}
              values={scorers.map(({ key }) => key)}
              nameOf={(key) => scorerName(scorers.find((other) => other.key === key) ?? scorer, language)}
              onChange={setChosen}
            />
            {dimensions.map((dimension) => (
              <DimensionCard
                key={dimension.id}
                name={names[dimension.id]?.[language] ?? dimension.id}
                dimension={dimension}
              />
            ))}
          </div>
        ) : (
          <EmptyState icon={Scale} level={2} title={t('notCalibrated')}>
            <p>{t('notCalibratedBody')}</p>
          </EmptyState>
        )
      }
    </Loaded>
  )
}

function FigureText({ figure }: { figure: Figure | null }) {
  if (!figure) return '–'
  return (
    <span className="whitespace-nowrap tabular-nums">
      <span className="font-semibold">{figure.value.toFixed(2)}</span>{' '}
      <span className="text-xs text-muted">
        [{figure.low.toFixed(2)}, {figure.high.toFixed(2)}]
      </span>
    </span>
  )
}

function DimensionCard({ name, dimension }: { name: string; dimension: DimensionAgreement }) {
  const t = useStrings()
  const language = useLanguage()
  const { n, raters, ratio, reasons, bands, points } = dimension
  const noteOf = ({ code, message }: NonNullable<typeof reasons.ratio>): string =>
    code === 'no-model' ? t('unassessed') : message[language]
  const ratioNote = reasons.ratio ? noteOf(reasons.ratio) : t('ratioHint')
  const notes = Object.values(reasons)
    .map(noteOf)
    .filter((note) => note !== ratioNote)
  return (
    <article aria-label={name} className="card grid gap-x-10 gap-y-4 p-4 sm:p-6 md:grid-cols-[18rem_1fr]">
      <div className="min-w-0 space-y-2">
        <h3 className="font-serif text-lg font-semibold wrap-anywhere">{name}</h3>
        <p className="text-xs text-muted">
          {t('interviews', { count: n })} · {t('raters', { count: raters })}
        </p>
        {points.length > 0 && <ScatterPlot points={points} />}
      </div>
      <div className="min-w-0 space-y-3 text-sm">
        <div className="rounded-lg bg-accent-soft px-3.5 py-2.5">
          <p className="flex flex-wrap items-baseline justify-between gap-x-4 font-medium">
            {t('ratio')}
            <span className="text-2xl">
              <FigureText figure={ratio} />
            </span>
          </p>
          <p className="text-xs text-muted">{ratioNote}</p>
        </div>
        <dl className="divide-y">
          {figureNames.map((figureName) => (
            <div key={figureName} className="flex items-center gap-4 py-1.5">
              <dt className="grow">{t(figureName)}</dt>
              <dd className="flex items-center gap-4">
                <FigureText figure={dimension[figureName]} />
                <IntervalPlot figure={figureName === 'meanDifference' ? null : dimension[figureName]} />
              </dd>
            </div>
          ))}
        </dl>
        <ul className="grid gap-2 sm:grid-cols-3">
          {bands.map((band) => (
            <li key={band.id} className="rounded-lg border px-3 py-2">
              <p className="text-xs text-muted">
                {t(`band.${band.id}`)} · {t('interviews', { count: band.n })}
              </p>
              <FigureText figure={band.meanDifference} />{' '}
              <Badge tone={band.tendency === 'harsh' || band.tendency === 'lenient' ? 'warn' : 'neutral'}>
                {t(`tendency.${band.tendency}`)}
              </Badge>
            </li>
          ))}
        </ul>
        {[...new Set(notes)].map((note) => (
          <p key={note} className="text-xs text-muted">
            – {note}
          </p>
        ))}
      </div>
    </article>
  )
}
