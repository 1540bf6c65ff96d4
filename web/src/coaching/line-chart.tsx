import { useLanguage } from '../i18n/i18n.ts'
import { shortDate } from './day.ts'

const [LEFT, RIGHT, TOP, BOTTOM] = [32, 232, 8, 98]
const yOf = (score: number): number => BOTTOM - (score / 100) * (BOTTOM - TOP)

interface LineChartProps {
  name: string
  points: { at: string; score: number | null }[]
}

/** One step for each interview. The axis always runs from 0 to 100, so that a small change looks small. */
export function LineChart({ name, points }: LineChartProps) {
  const language = useLanguage()
  const xOf = (index: number): number => LEFT + (RIGHT - LEFT) * (points.length > 1 ? index / (points.length - 1) : 0.5)
  const dots = points.flatMap(({ at, score }, index) => (score === null ? [] : { at, score, x: xOf(index) }))
  const ends =
    points.length > 1
      ? ([
          [0, 'start'],
          [points.length - 1, 'end'],
        ] as const)
      : ([[0, 'middle']] as const)
  return (
    <svg viewBox="0 0 240 118" className="max-h-44 w-full fill-muted text-[10px]">
      <title>{`${name}: ${dots.map(({ score }) => score).join(', ')}`}</title>
      {[0, 50, 100].map((score) => (
        <g key={score}>
          <path d={`M${LEFT - 6} ${yOf(score)}H${RIGHT + 6}`} className="stroke-line" />
          <text x={LEFT - 11} y={yOf(score) + 3.5} textAnchor="end">
            {score}
          </text>
        </g>
      ))}
      {ends.map(([index, anchor]) => (
        <text key={anchor} x={xOf(index)} y={BOTTOM + 17} textAnchor={anchor}>
          {shortDate(points[index]?.at ?? '', language)}
        </text>
      ))}
      <polyline
        points={dots.map(({ x, score }) => `${x},${yOf(score)}`).join(' ')}
        strokeWidth={2}
        strokeLinejoin="round"
        className="fill-none stroke-accent"
      />
      {dots.map(({ at, score, x }) => (
        <circle key={x} cx={x} cy={yOf(score)} r={dots.length > 12 ? 2 : 3.5} className="fill-accent">
          <title>{`${shortDate(at, language)}: ${score}`}</title>
        </circle>
      ))}
    </svg>
  )
}
