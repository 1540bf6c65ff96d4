// The words of a requirement that say what is required, apart from those that every job advert uses.
import { mean } from '../scoring/score.ts'
import { shareIn, termsOf } from '../text/terms.ts'

const englishPadding =
  `ability able at background bachelor's building comfortable deep demonstrated equivalent excellent
  experience experienced expertise familiar familiarity good great hands-on including knowledge least must need plus
  preferably preferred proficiency proficient proven record required similar skill skills solid strong track understanding
  using well work working year years`.split(/\s+/)
const chinesePadding =
  /[一二两三四五六七八九十\d]{1,2}年(?:及?以上)?|及以上|以上|熟练|熟悉|掌握|精通|深入|理解|了解|具备|具有|拥有|良好|优秀|扎实|丰富|较强|能够|善于|负责|参与|使用|相关|经验者?|能力|优先|问题|至少|常用|常见|(?<!\p{Script=Han})[有能]|(?<=[端场统件])(?:开发|研发)|[的和或与及]|等(?![待级价式])(?<!幂等)|并(?![发行])(?<![合归]并)/gu
const separators = new RegExp(
  String.raw`\d{1,2}\+? years?\b|\b(?:${englishPadding.join('|')})\b|[,;:，、；：。()（）/]|\.(?!\w)`,
  'giu',
)

/** Each run of content words, as written. */
export function keywordsOf(requirement: string): string[] {
  const pieces =
    requirement
      .replace(chinesePadding, '|')
      .replace(separators, '|')
      .match(/\p{Script=Han}+|[\w+#.'’-]+|\|/gu) ?? []
  const runs: string[][] = [[]]
  for (const piece of pieces) {
    const isContent = termsOf(piece).length > 0 && !/^\p{Script=Han}$/u.test(piece)
    const standsAlone = /\p{Script=Han}/u.test(piece)
    if (!isContent || standsAlone) runs.push([])
    if (isContent) runs.at(-1)?.push(piece)
    if (standsAlone) runs.push([])
  }
  return [...new Set(runs.filter((run) => run.length > 0).map((run) => run.join(' ')))]
}

export const keyTermsOf = (requirement: string): Set<string> => new Set(keywordsOf(requirement).flatMap(termsOf))

const RELATED_FROM = 0.25

/** Finds the requirement that shares most with a text, if any shares enough to be about the same thing. */
export function requirementFinder(requirements: readonly string[]): (text: string) => string | null {
  const keywords = requirements.map((text) => keywordsOf(text).map((keyword) => new Set(termsOf(keyword))))
  return (text) => {
    const terms = new Set(termsOf(text))
    // By keyword and not by term, or one long Chinese phrase would outweigh "Redis" and "Kafka" together.
    const shares = keywords.map((own) => mean(own.map((keyword) => shareIn(keyword, terms))) ?? 0)
    return requirements[shares.indexOf(Math.max(RELATED_FROM, ...shares))] ?? null
  }
}

export const closestRequirement = (requirements: readonly string[], text: string): string | null =>
  requirementFinder(requirements)(text)
