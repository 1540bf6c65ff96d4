import { sentencesOf } from '../../text/sentences.ts'

/** `[F1]`, and what models write in its place: `(F1, F2)`, `【F1】`, a bare `F1`. */
const citation =
  /[[(（【［]\s*F\d+(?:\s*(?:[,，、;；/&]|and|和)\s*F\d+)*\s*[\])）】］]|(?<![A-Za-z\d])F\d+\b(?![ -]?(?:score|值|分数))/g
const givesScore =
  /\d\s*(?:\/\s*(?:5|10|100)\b|out of (?:5|10|100|five|ten)\b|points\b|分(?![钟之片区布库]))|(?:\b(?:scor(?:e|ed|ing)|rat(?:e|ing) (?:them|him|her|it|this))\b|[打评给得总]分)[^.。[]{0,24}\d/i

/** A small model may copy the list of findings back, and change verdicts as it goes. */
export const copiesFindings = (reply: string): boolean => /F\d+[^|\n]*\|[^|\n]*\|/.test(reply)

/**
 * A panel member's words as they may be shown: each citation in one form, none to a finding that does not exist,
 * and no sentence that gives a score. Null unless a real finding is cited.
 */
export function checkedRemark(reply: string, labels: ReadonlySet<string>): string | null {
  if (copiesFindings(reply)) return null
  const known = (text: string): string[] => (text.match(/F\d+/g) ?? []).filter((label) => labels.has(label))
  const isSound = (sentence: string): boolean => {
    const cited = (sentence.match(citation) ?? []).join(' ')
    const restsOnNothing = cited !== '' && known(cited).length === 0
    return !restsOnNothing && !givesScore.test(sentence.replace(citation, ''))
  }
  let text = reply.replaceAll('**', '')
  for (const sentence of sentencesOf(text)) if (!isSound(sentence)) text = text.replace(sentence, '')
  text = text.replace(citation, (cited) =>
    known(cited)
      .map((label) => `[${label}]`)
      .join(''),
  )
  return /\[F\d+\]/.test(text) ? text.replace(/ {2,}/g, ' ').trim() : null
}
