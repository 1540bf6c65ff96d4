const lineMarker =
  /^(?:[#>]{1,6} ?|[-*+–] |[•·▪●○◦■◆►▸✓] ?|\d{1,2}(?:[.)] |[、）]|\.(?=\p{Script=Han}))|[(（]\d{1,2}[)）] ?){1,3}/u
const emphasis = /\*\*|`|~~|(?<![\w*])[*_]{1,2}(?=[^\s*_])(?!\w{1,30}__\()|(?<=[^\s*_])[*_]{1,2}(?![\w*(])/g

/** Someone's text on one line, so that it cannot pose as a line of a prompt or a table. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** One line without its list marker or Markdown dressing. */
export function plainLine(line: string): string {
  return oneLine(line).replace(lineMarker, '').replace(emphasis, '').trim()
}

/** Only the letters, digits and operators, in one case and width: equal for texts that say the same words. */
export function bareText(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+<>=^/]/gu, '')
}
