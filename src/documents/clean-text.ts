import { stripVTControlCharacters } from 'node:util'

/** Radicals, compatibility ideographs and ligatures. NFKC on the whole would flatten full-width punctuation too. */
const lookAlikes = /[\u2e80-\u2fdf\uf900-\ufaff\ufb00-\ufb06]/g
/** Radicals that Unicode gives no decomposition, each followed by the character that fonts draw with the same glyph. */
const radicalPairs =
  '⺠民⺟母⺩王⺬示⺮竹⺼月⻁虎⻂衤⻄西⻅见⻆角⻈讠⻉贝⻊足⻋车⻐钅⻑長⻒镸⻓长⻔门⻗雨⻘青⻙韦⻚页⻛风⻜飞⻝食⻠饣⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟⺎兀⺏尣⺐尢⺒巳⺓幺⺛旡⺝月⺞歺⼾户'
const radicals = new Map(radicalPairs.match(/../g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]))

const unreadable = /[\ufffd\p{Co}]/gu
/** An icon stands alone or repeats, as stars do. Private-use characters that vary, or sit inside a word, are lost text. */
const lostText = /\ufffd|(\p{Co})(?!\1)(\p{Co})(?!\2)\p{Co}|\p{Ll}\p{Co}\p{Ll}/u
/** Word's bullets, as its Symbol and Wingdings fonts encode them, and the letter that it uses for a hollow one. */
const symbolBullet = /^([ \t]*)(?:[\uf0b7\uf0a7\uf06c\uf06e\uf075\uf076\uf0d8\uf0fc]|o(?=\t| +[A-Z][a-z]))[ \t]*/gm
const invisible = /[^\P{Cc}\t\n]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]/gu

export const isGarbled = (text: string): boolean => lostText.test(text)

/** The share of a text, white space apart, that is replacement or private-use characters. */
export function garbledShare(text: string): number {
  return (text.match(unreadable)?.length ?? 0) / Math.max(1, text.replaceAll(/\s/g, '').length)
}

/** Text to show and to search: ordinary characters, Unix line ends, no icons and no runs of empty lines. */
export function cleanText(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll(symbolBullet, '$1• ')
    .replaceAll(/\p{Co}+ ?/gu, (icon, at: number, whole: string) => (/\s/.test(whole[at - 1] ?? ' ') ? '' : ' '))
    .replaceAll(invisible, '')
    .replaceAll(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replaceAll(lookAlikes, (character) => radicals.get(character) ?? character.normalize('NFKC'))
    .normalize('NFC')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replaceAll(/\n{3,}/g, '\n\n')
    .trim()
}
