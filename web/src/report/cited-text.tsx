import { clsx } from 'clsx'
import type { ReportFinding } from '../../../src/report/report.ts'
import { segmentsOf } from '../transcript/segments.ts'
import { useStrings } from './strings.ts'

// Each look differs in its line as well as its colour. A sentence can both earn points and fall short.
const looks = {
  earned: 'bg-accent-soft',
  short: 'underline decoration-warn decoration-dotted decoration-2 underline-offset-4',
  wrong: 'bg-danger-soft underline decoration-danger decoration-wavy underline-offset-4',
}

function lookOf(findings: ReportFinding[]): string {
  const has = (...verdicts: ReportFinding['verdict'][]) => findings.some(({ verdict }) => verdicts.includes(verdict))
  if (has('wrong')) return looks.wrong
  return clsx(has('met', 'partly') ? looks.earned : 'bg-transparent', has('partly', 'absent') && looks.short)
}

interface CitedTextProps {
  text: string
  turn: number
  findings: ReportFinding[]
  /** The criterion whose words stand out. */
  selected?: string | null
}

/** A turn's text, with the sentences that findings cite marked. */
export function CitedText({ text, turn, findings, selected }: CitedTextProps) {
  const t = useStrings()
  const citations = findings
    .filter(({ verdict }) => verdict !== 'not_assessed')
    .flatMap((finding) => finding.quotes.filter((quote) => quote.turn === turn).map((quote) => ({ ...quote, finding })))

  return segmentsOf(text.length, citations).map(({ start, end, spans }) => {
    const words = text.slice(start, end)
    if (spans.length === 0) return words
    const citing = spans.map(({ finding }) => finding)
    const isSelected = citing.some(({ criterion }) => criterion === selected)
    return (
      <mark
        key={start}
        tabIndex={-1}
        data-selected={isSelected || undefined}
        title={citing.map(({ name, verdict }) => `${t(`verdict.${verdict}`)} · ${name}`).join('\n')}
        className={clsx(
          'rounded-sm box-decoration-clone py-0.5 text-ink outline-offset-0 outline-accent data-selected:outline-2',
          lookOf(citing),
        )}
      >
        {words}
      </mark>
    )
  })
}

export function CitationLegend() {
  const t = useStrings()
  return (
    <p className="flex gap-3 text-xs">
      {(['earned', 'short', 'wrong'] as const).map((look) => (
        <span key={look} className={clsx('rounded-sm px-1 py-0.5', looks[look])}>
          {t(`legend.${look}`)}
        </span>
      ))}
    </p>
  )
}
