export interface Span {
  start: number
  end: number
}

export interface Segment<Cited> extends Span {
  /** The spans that cover all of it. */
  spans: Cited[]
}

/** Cuts a text at every edge of the spans, which may overlap. The segments join up to the whole text. */
export function segmentsOf<Cited extends Span>(length: number, spans: Cited[]): Segment<Cited>[] {
  const edges = new Set([length, ...spans.flatMap(({ start, end }) => [start, end])])
  const ends = [...edges].filter((edge) => edge > 0 && edge <= length).toSorted((a, b) => a - b)
  return ends.map((end, index) => {
    const start = ends[index - 1] ?? 0
    return { start, end, spans: spans.filter((span) => span.start <= start && end <= span.end) }
  })
}
