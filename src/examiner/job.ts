import { plainLine } from '../text/plain.ts'
import { clipToTokens, estimateTokens } from '../text/tokens.ts'
import { keywordsOf } from './keywords.ts'

export interface Job {
  title: string
  /** Verbatim: must-haves, then duties, then nice-to-haves. Empty when only a title was given. */
  requirements: string[]
}

const headings = {
  plus: /nice[- ]to[- ]haves?|preferred|bonus|desirable|pluses|加分|优先/i,
  must: /requirements?|qualifications?|must[- ]haves?|skills|you(?:['’]ll| will)? (?:have|bring|need)|looking for|about you|who you are|要求|资格|条件|希望你/i,
  duty: /responsibilit|duties|you(?:['’]ll| will) (?:do|be doing)|the role|description|职责|工作内容|描述|你将/i,
  ignored:
    /benefits?|perks|offer|compensation|salary|about|who we are|why |to apply|equal|location|福利|待遇|薪[资酬]|公司|关于|团队介绍|地点|地址|联系|投递|我们提供|工作时间/i,
}
type Part = keyof typeof headings
const partOrder: Part[] = ['must', 'duty', 'plus']

const titleLabel = /^(?:job title|title|position|role|(?:招聘)?(?:职位|岗位)(?:名称)?) ?[:：] ?/i
const LONGEST_TITLE_TOKENS = 26
const LONGEST_HEADING_TOKENS = 10
const MOST_REQUIREMENTS = 60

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
    .filter((item) => /\p{L}/u.test(item))

export function readJob(text: string): Job {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '')
  const labelled = lines.findIndex((line) => titleLabel.test(plainLine(line)))
  const first = plainLine(lines[0] ?? '')
  const opensWithTitle =
    estimateTokens(first) <= LONGEST_TITLE_TOKENS && (lines.length === 1 || !readHeading(lines[0] ?? ''))
  const titleAt = labelled >= 0 ? labelled : opensWithTitle ? 0 : -1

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
  const title = titleAt >= 0 ? plainLine(lines[titleAt] ?? '').replace(titleLabel, '') : (requirements[0] ?? first)
  return { title: clipToTokens(title, LONGEST_TITLE_TOKENS), requirements }
}
