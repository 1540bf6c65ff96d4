import type { Section, SectionKind } from './document.ts'
import { headingKind, kindByLastWord, LONGEST_HEADING } from './headings.ts'

/** A longer section goes on in further ones with the same heading. */
export const LONGEST_SECTION = 2000

interface Heading {
  kind: SectionKind
  heading: string
  /** Its Markdown level, or 0. */
  level: number
  /** What follows it on the same line. */
  rest: string
}

const labelled = new RegExp(`^([^:：\\t]{1,${LONGEST_HEADING}})[:：\\t]`)
const withoutMarkup = (title: string): string => title.replaceAll(/^[\s#*_=【[■◆▌|—-]+|[\s#*_=】\]:：|—-]+$/g, '')

function markdownHeading(title: string, level: number, current: Heading): Heading | undefined {
  // A deeper heading is an entry of the section, such as one job.
  if (level > current.level && current.level > 1) return undefined
  const kind = headingKind(title) ?? kindByLastWord(title) ?? (level <= current.level ? 'other' : undefined)
  return kind && { kind, heading: title, level, rest: '' }
}

function headingOf(line: string, current: Heading, opensBlock: boolean): Heading | undefined {
  if (/^[-*+•·] /.test(line)) return undefined
  const level = /^#{1,6}(?= )/.exec(line)?.[0].length
  if (level) return markdownHeading(withoutMarkup(line.slice(0, 200)), level, current)

  const label = labelled.exec(line)
  if (!label && line.length > LONGEST_HEADING) return undefined
  const heading = withoutMarkup(label?.[1] ?? line)
  const rest = label ? line.slice(label[0].length).replace(/^[\s*]+/, '') : ''
  // "Communication Skills" is one skill in a list of them, unless it is set apart.
  const mayBeItem =
    (current.kind === 'skills' || current.kind === 'other') && !opensBlock && /^[^*【]*[\p{Ll}\p{sc=Han}]$/u.test(line)
  const kind = headingKind(heading) ?? (rest || mayBeItem ? undefined : kindByLastWord(heading))
  if (!kind) return undefined

  // "Tech stack: Go" and "Responsibilities:" are labels inside a job or project, as "Languages: Go" is among skills.
  const inEntry = current.kind === 'experience' || current.kind === 'projects'
  const isMajor = kind === 'experience' || kind === 'education' || (kind === 'projects' && !rest)
  if (inEntry && /respons|职责|描述/i.test(heading)) return undefined
  const isFormRow = /^\p{sc=Han}{4,}\t/u.test(line) && current.kind !== 'profile' && kind !== current.kind
  if (isFormRow) return { kind, heading, level: 0, rest }
  if (label && !isMajor && !opensBlock && (inEntry || rest)) return undefined
  if (rest && (kind === current.kind || kind === 'other' || heading === '学历')) return undefined
  return { kind, heading, level: 0, rest }
}

/** Parts that end, by choice, at a paragraph, a line, a sentence or a word. */
function splitLong(text: string): string[] {
  const parts: string[] = []
  let start = 0
  while (text.length - start > LONGEST_SECTION) {
    const window = text.slice(start, start + LONGEST_SECTION)
    const ends = ['\n\n', '\n', '。', '. ', '，', ' '].map((mark) => window.lastIndexOf(mark) + 1)
    const length = ends.find((end) => end > LONGEST_SECTION / 4) ?? window.replace(/[\ud800-\udbff]$/, '').length
    parts.push(window.slice(0, length))
    start += length
  }
  return [...parts, text.slice(start)].map((part) => part.trim())
}

/** Splits a text at its headings, in Chinese or English. Nothing but white space and heading marks is lost. */
export function findSections(text: string): Section[] {
  let current: Heading = { kind: 'profile', heading: '', level: 0, rest: '' }
  let lines: string[] = []
  const found = [{ current, lines }]
  let inCode = false
  for (const line of text.split(/\r\n?|\n/)) {
    const trimmed = line.trim()
    if (trimmed.startsWith('```')) inCode = !inCode
    const heading = trimmed && !inCode ? headingOf(trimmed, current, lines.at(-1)?.trim() === '') : undefined
    if (heading) {
      current = heading
      lines = heading.rest ? [heading.rest] : []
      found.push({ current, lines })
    } else if (lines.length > 0 || !/^(?:={3,}|-{3,})$/.test(trimmed)) {
      lines.push(line)
    }
  }
  return found.flatMap(({ current: { kind, heading }, lines }) => {
    const parts = splitLong(lines.join('\n').trim()).filter(Boolean)
    if (parts.length === 0) return heading ? [{ kind, heading, text: '' }] : []
    return parts.map((part) => ({ kind, heading, text: part }))
  })
}
