import type { DimensionAgreement, Figure } from '../../../src/calibration/statistics/agreement-schema.ts'
import { useStrings } from './strings.ts'

const levels = [1, 2, 3, 4, 5]
const STEP = 56
const xOf = (level: number): number => 46 + (level - 1) * STEP
const yOf = (level: number): number => 10 + (5 - level) * STEP

/** Both axes span their whole scale, so that perfect agreement is the diagonal. */
export function ScatterPlot({ points }: { points: DimensionAgreement['points'] }) {
  const t = useStrings()
  return (
    <svg viewBox="0 0 282 274" className="w-full max-w-80 fill-muted text-[11px]">
      <title>{t('plot')}</title>
      {levels.map((level) => (
        <g key={level}>
          <path d={`M${xOf(level)} ${yOf(1)}V${yOf(5)}M${xOf(1)} ${yOf(level)}H${xOf(5)}`} className="stroke-line" />
          <text x={xOf(level)} y={yOf(1) + 18} textAnchor="middle">
            {level}
          </text>
          <text x={xOf(1) - 9} y={yOf(level) + 4} textAnchor="end">
            {(level - 1) * 25}
          </text>
        </g>
      ))}
      <path d={`M${xOf(1)} ${yOf(1)}L${xOf(5)} ${yOf(5)}`} strokeDasharray="4 4" className="stroke-edge" />
      <text x={xOf(3)} y={269} textAnchor="middle">
        {t('humanAxis')}
      </text>
      <text transform={`translate(11 ${yOf(3)}) rotate(-90)`} textAnchor="middle">
        {t('machineAxis')}
      </text>
      {points.map(({ item, human, model, mapped }) => (
        <circle key={item} cx={xOf(human)} cy={yOf(mapped ?? 1)} r={5} className="fill-accent opacity-60">
          <title>{`${t('humanAxis')} ${human.toFixed(1)} · ${t('machineAxis')} ${model}`}</title>
        </circle>
      ))}
    </svg>
  )
}

const along = (value: number): number => 80 + 75 * Math.max(-1, value)

/** An estimate and its interval, from -1 to 1 with a mark at 0. */
export function IntervalPlot({ figure }: { figure: Figure | null }) {
  return (
    <svg aria-hidden viewBox="0 0 160 12" className="w-40 shrink-0 max-lg:hidden">
      {figure && (
        <>
          <path d="M5 6H155M5 3V9M80 0V12M155 3V9" className="stroke-edge" />
          <path d={`M${along(figure.low)} 6H${along(figure.high)}`} strokeWidth={3} className="stroke-accent" />
          <circle cx={along(figure.value)} cy={6} r={4} className="fill-accent" />
        </>
      )}
    </svg>
  )
}
