const GAP = ' […] '

/** Shortens `text` to `limit` characters by taking out its middle: claims open a text, and conclusions close it. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text
  const kept = limit - GAP.length
  if (kept <= 0) return ''
  const head = Math.ceil(kept * 0.6)
  return (text.slice(0, head) + GAP + text.slice(text.length - (kept - head))).toWellFormed()
}

/** Shares `room` characters fairly: short texts stay whole, and long ones split what is left equally. */
export function fit(texts: readonly string[], room: number): string[] {
  let left = room
  let waiting = texts.length
  for (const { length } of texts.toSorted((a, b) => a.length - b.length)) {
    if (length * waiting > left) return texts.map((text) => clip(text, Math.floor(left / waiting)))
    left -= length
    waiting -= 1
  }
  return [...texts]
}
