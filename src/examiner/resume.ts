import type { Section } from '../documents/document.ts'
import { findSections } from '../documents/sections.ts'
import { maskContacts } from '../text/contacts.ts'
import { plainLine } from '../text/plain.ts'
import { termsOf } from '../text/terms.ts'
import { clipToTokens, estimateTokens } from '../text/tokens.ts'
import { hasFigure } from './figures.ts'
import type { Job } from './job.ts'
import { keyTermsOf } from './keywords.ts'

/** Something that the résumé says the candidate did. */
export interface Claim {
  text: string
  /** The position or project that it stands under. */
  under: string
}

/** What the questioner is given of a résumé. */
export interface Profile {
  /** From anywhere in the résumé, those most worth asking about first. */
  claims: Claim[]
  skills: string
}

/** About as many as one interviewer gets to. */
export const NOTABLE_CLAIMS = 8
const MOST_CLAIMS = 300
const SHORTEST_CLAIM_TOKENS = 8
const LONGEST_CLAIM_TOKENS = 110
const SKILLS_TOKENS = 150

const bullet = /^\s*(?:[-*+–]\s|[•·▪●○◦■◆►▸]|\d{1,2}[.、)）])/
const dateRange =
  /(?:19|20)\d\d\S{0,5}\s{0,2}(?:[-–—~～至]|to)\s{0,2}(?:\S{0,10}\s?(?:19|20)\d\d|present|now|current|至?今)/i
const action =
  /^(?:I )?(?:\w{3,}ed|built|cut|drove|grew|led|made|ran|set|sold|taught|took|won|wrote|oversaw)\b|负责|主导|设计|实现|开发|搭建|建立|优化|推动|带领|带教|完成|组织|制定|管理|策划|提出|引入|重构|编写/i
const personalDetail =
  /^(?:date of birth|born|age|gender|nationality|marital|address|出生|年龄|性别|籍贯|民族|婚姻|政治面貌|现居|住址|期望薪资)/i
const sectionWorth: Record<Section['kind'], number> = {
  experience: 2,
  projects: 2,
  summary: 0,
  other: 0,
  profile: 0,
  education: -3,
  skills: -4,
}

const wishOrCourses = /\b(?:looking (?:for|to)|seeking|hoping|coursework)\b|希望|期望|求职|主修|课程[:：]/i

/** Away from work and projects, most lines are lists, wishes or self-praise, and nobody can be asked how they did those. */
function saysWhatWasDone(sentence: string, kind: Section['kind']): boolean {
  if (kind === 'profile' || sectionWorth[kind] > 0) return true
  return !wishOrCourses.test(sentence) && (action.test(sentence) || (sectionWorth[kind] === 0 && hasFigure(sentence)))
}

/** A line that a hard wrap cut short goes on in lower case. */
const unwrap = (text: string): string => text.replace(/(?<=[\w,]) ?\r?\n[ \t]{0,8}(?=[a-z]{2})/g, ' ')

function isTitleLine(raw: string, line: string): boolean {
  if (raw.trimStart().startsWith('#')) return true
  if (bullet.test(raw) && !dateRange.test(line)) return false
  const isSentence = /[.。]$/.test(line) || estimateTokens(line) > 40
  return !isSentence && (dateRange.test(line) || (!action.test(line) && estimateTokens(line) < 20))
}

function* claimsIn(sections: readonly Section[]): Generator<Claim & { worth: number }> {
  let under = ''
  for (const [index, { kind, heading, text }] of sections.entries()) {
    if (heading !== sections[index - 1]?.heading) under = ''
    let followsTitle = false
    for (const raw of unwrap(text).split('\n')) {
      const line = plainLine(raw)
      if (line === '' || personalDetail.test(line)) continue
      const isTitle = isTitleLine(raw, line)
      if (isTitle && kind !== 'profile')
        under = clipToTokens(maskContacts(followsTitle ? `${under}, ${line}` : line), 30)
      followsTitle = isTitle
      if (isTitle) continue
      const isLong = estimateTokens(line) > LONGEST_CLAIM_TOKENS / 2
      for (const sentence of isLong ? line.split(/(?<=。)|(?<=[a-z\d%)]{2}\.) (?=[A-Z])/) : [line]) {
        if (estimateTokens(sentence) < SHORTEST_CLAIM_TOKENS || maskContacts(sentence) !== sentence) continue
        if (!saysWhatWasDone(sentence, kind)) continue
        const worth = sectionWorth[kind] + (action.test(sentence) ? 2 : 0) + (hasFigure(sentence) ? 2 : 0)
        yield { text: clipToTokens(sentence.trim(), LONGEST_CLAIM_TOKENS), under, worth }
      }
    }
  }
}

export function readResume(text: string, job: Job): Profile {
  const sections = findSections(text)
  const claims = [...new Map(Array.from(claimsIn(sections), (claim) => [claim.text, claim])).values()]
  const wanted = new Set([job.title, ...job.requirements].flatMap((line) => [...keyTermsOf(line)]))
  const shared = claims.map((claim) => [...new Set(termsOf(claim.text))].filter((term) => wanted.has(term)))
  const counts = Map.groupBy(shared.flat(), (term) => term)
  // A wanted term that few claims have marks the claim that shows it, however deep in the résumé that lies.
  const rarity = (term: string): number => Math.log(1 + claims.length / (counts.get(term)?.length ?? 1)) / 2
  const ranked = claims
    .map((claim, index) => ({
      claim,
      rank: claim.worth + (shared[index] ?? []).reduce((total, term) => total + rarity(term), 0),
    }))
    .toSorted((a, b) => b.rank - a.rank)

  const skills = sections.filter(({ kind }) => kind === 'skills').flatMap((section) => section.text.split('\n'))
  return {
    claims: ranked.slice(0, MOST_CLAIMS).map(({ claim }) => ({ text: claim.text, under: claim.under })),
    skills: clipToTokens(maskContacts(skills.map(plainLine).filter(Boolean).join('; ')), SKILLS_TOKENS),
  }
}
