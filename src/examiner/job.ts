import { plainLine } from '../text/plain.ts'
import { clipToTokens, estimateTokens } from '../text/tokens.ts'
import { isButtons, occupation, panelHeading, withoutPay } from './job-board.ts'
import { keywordsOf } from './keywords.ts'

export interface Job {
  title: string
  /** Verbatim: must-haves, then duties, then nice-to-haves. Empty when only a title was given. */
  requirements: string[]
}

const headings = {
  plus: /nice[- ]to[- ]haves?|preferred|bonus|desirable|pluses|加分|优先/i,
  must: /requirements?|qualifications?|must[- ]haves?|skills|^essential(?: criteria)?$|person specification|be a (?:good |great )?fit|ideal candidate|^your (?:profile|background|experience)$|you(?:['’]ll| will)? (?:have|bring|need)|looking for|about you|who you are|要求|资格|条件|希望你/i,
  duty: /responsibilit|duties|you(?:['’]ll| will) (?:do|be doing)|th(?:e|is) (?:role|job)|^you will$|^day[- ]to[- ]day$|description|职责|工作内容|描述|你将/i,
  ignored:
    /benefits?|perks|offer|compensation|salary|about|who we are|why |to apply|equal|location|福利|待遇|薪[资酬]|公司|关于|团队介绍|地点|地址|联系|投递|我们提供|工作时间/i,
}
type Part = keyof typeof headings
const partOrder: Part[] = ['must', 'duty', 'plus']

const titleLabel = /^(?:job title|title|position|role|(?:招聘)?(?:职位|岗位)(?:名称)?) ?[:：] ?/i
const LONGEST_TITLE_TOKENS = 26
const LONGEST_HEADING_TOKENS = 10
const MOST_OPENING_LINES = 12
const MOST_REQUIREMENTS = 60

const blurb =
  /^(?:(?:we are|we['’]re) (?:an?|the|one)\b|our (?:mission|company)\b|founded in|我们是|公司成立)(?!.*(?:looking|seeking|寻找))|equal opportunit(?:y|ies) employer/i

const formality =
  /\b(?:degree(?! of)|bachelor|master['’]?s|ph\.?d|licen[cs]ed?\b|certifi|visa\b|right to work)|学历|学位|本科|硕士|专业优先|资格证|证书/i

/** Nobody can tell a story about a degree, a visa or a bare number of years. */
export const isAskable = (requirement: string): boolean =>
  !formality.test(requirement) &&
  keywordsOf(requirement).some((keyword) => !/^(?:工作|professional|industry)$/i.test(keyword))

/** A heading stands alone on its line, or before a colon. */
function readHeading(raw: string): { part: Part; rest: string } | null {
  if (/^\s*(?:[-*•·]\s|\d+[.、)）])/.test(raw) && !/[:：]\W*$/.test(raw)) return null
  const [, label = '', rest = ''] = /^([^:：】]*)[:：】]?(.*)$/.exec(plainLine(raw)) ?? []
  if (estimateTokens(label) > LONGEST_HEADING_TOKENS || /[.。；;，,]/.test(label)) return null
  if (panelHeading.test(label)) return { part: 'ignored', rest }
  const part = (Object.keys(headings) as Part[]).find((name) => headings[name].test(label))
  // "Good communication skills" and "有支付经验者优先" are requirements, though they hold a heading's word.
  const isItem =
    !/[:：】#]/.test(raw) &&
    /^(?:good|strong|excellent|solid|great|able|experience)\b|\w preferred$|者优先|^(?:有|具备|熟悉|能)/i.test(label)
  return part && !isItem ? { part, rest } : null
}

const itemsOf = (line: string): string[] =>
  line
    .split(/(?<=[。；])|(?<=[a-z)]{2}[.;]) (?=[A-Z])| (?=\d{1,2}[、）]|[•·])/)
    .map((item) => plainLine(item).replace(/[。；;.]$/, ''))
    .filter((item) => /\p{L}/u.test(item) && !blurb.test(item))

/** A labelled title, or else one from the lines that open the advert, where the company may come first. */
function titleIndex(lines: string[]): number {
  const labelled = lines.findIndex((line) => titleLabel.test(plainLine(line)))
  if (labelled >= 0) return labelled
  const mayBeTitle = (line: string): boolean =>
    estimateTokens(plainLine(line)) <= LONGEST_TITLE_TOKENS && (lines.length === 1 || !readHeading(line))
  for (const [index, line] of lines.slice(0, MOST_OPENING_LINES).entries()) {
    if ((readHeading(line)?.part ?? 'ignored') !== 'ignored') break
    const isSentence = /[:：]|[.。；;]\s*$|^\s*(?:[-*•·] |\d)/.test(line)
    if (mayBeTitle(line) && !isSentence && occupation.test(withoutPay(plainLine(line)))) return index
  }
  return mayBeTitle(lines[0] ?? '') ? 0 : -1
}

export function readJob(text: string): Job {
  const all = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '')
  const lines = all.length > 1 ? all.filter((line) => !isButtons(line.trim())) : all
  const titleAt = titleIndex(lines)

  const found: Record<Part | 'opening', string[]> = { opening: [], must: [], duty: [], plus: [], ignored: [] }
  let part: keyof typeof found = 'opening'
  for (const line of lines.filter((_, index) => index !== titleAt)) {
    const heading = readHeading(line)
    // "Location: Berlin" is a fact of its own, and opens no section.
    if (heading?.part === 'ignored' && heading.rest.trim()) continue
    part = heading?.part ?? part
    found[part].push(...itemsOf(heading ? heading.rest : line))
  }

  const listed = partOrder.flatMap((name) => found[name])
  const requirements = [...new Set(listed.length > 0 ? listed : found.opening)].slice(0, MOST_REQUIREMENTS)
  const title = plainLine(lines[titleAt] ?? requirements[0] ?? all[0] ?? '').replace(titleLabel, '')
  return { title: clipToTokens(withoutPay(title), LONGEST_TITLE_TOKENS), requirements }
}
