const SPACED_WORD = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d_]/u

/** Whether `edge` and what lies next to it, read outwards, belong to one word or one number. */
function continues(edge: string, next: string, afterNext: string): boolean {
  if (/^\d[.,]\d$/.test(edge + next + afterNext)) return true
  return SPACED_WORD.test(edge) && SPACED_WORD.test(next)
}

/** Whether `output` holds `expected` as whole words: `0 failed` is not in `10 failed`, nor `1.2` in `1.2.3`. */
export function holdsWords(output: string, expected: string): boolean {
  for (let start = output.indexOf(expected); start !== -1; start = output.indexOf(expected, start + 1)) {
    const end = start + expected.length
    const cutsStart = continues(output.charAt(start), output.charAt(start - 1), output.charAt(start - 2))
    const cutsEnd = continues(output.charAt(end - 1), output.charAt(end), output.charAt(end + 1))
    if (!cutsStart && !cutsEnd) return true
  }
  return false
}
