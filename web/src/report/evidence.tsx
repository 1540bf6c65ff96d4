import type { Quote } from '../../../src/scoring/finding.ts'
import { useStrings } from './strings.ts'

/** The candidate's words, as a way to their place in the transcript. */
export function QuotedWords({ quotes, onShow }: { quotes: Quote[]; onShow: () => void }) {
  const t = useStrings()
  if (quotes.length === 0) return null
  return (
    <button
      type="button"
      title={t('showWords')}
      onClick={onShow}
      className="block border-l-2 border-edge pl-2.5 text-left text-muted hover:border-accent hover:text-ink"
    >
      <q className="line-clamp-3 wrap-anywhere print:line-clamp-none">{quotes.map(({ text }) => text).join(' … ')}</q>
    </button>
  )
}

export function Advice({ children }: { children: string }) {
  const t = useStrings()
  return (
    <p className="verbatim">
      <strong className="mr-1 font-semibold text-accent">{t('instead')}</strong> {children}
    </p>
  )
}
