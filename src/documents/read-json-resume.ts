import { z } from 'zod'
import { Problem } from '../problem.ts'
import { detectLanguage, type Bilingual } from '../text/language.ts'
import type { Extract } from './document.ts'
import { BULLET } from './layout/fragment.ts'

const summary: Bilingual = { en: 'Summary', zh: '个人简介' }
/** The sections of the JSON Resume schema. Any other is read too, under its own key. */
const headings = new Map<string, Bilingual>([
  ['work', { en: 'Work Experience', zh: '工作经历' }],
  ['projects', { en: 'Projects', zh: '项目经历' }],
  ['volunteer', { en: 'Volunteer Experience', zh: '社会实践' }],
  ['education', { en: 'Education', zh: '教育背景' }],
  ['skills', { en: 'Skills', zh: '专业技能' }],
  ['awards', { en: 'Awards', zh: '荣誉奖项' }],
  ['certificates', { en: 'Certificates', zh: '证书' }],
  ['publications', { en: 'Publications', zh: '论文' }],
  ['languages', { en: 'Languages', zh: '语言能力' }],
  ['interests', { en: 'Interests', zh: '兴趣爱好' }],
  ['references', { en: 'References', zh: '推荐人' }],
])
const notText = new Set(['$schema', 'meta', 'image', 'picture'])
const fields = z.record(z.string(), z.unknown())

function wordsOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim()
  return typeof value === 'object' && value ? Object.values(value).map(wordsOf).filter(Boolean).join(', ') : ''
}

/** A line that names the entry, then its prose, bullets and lists. */
function entryText(value: unknown): string {
  const entry = fields.safeParse(value)
  if (!entry.success) return wordsOf(value)
  const { startDate, endDate, summary, description, reference, highlights, ...rest } = entry.data
  const others = Object.entries(rest).flatMap(([key, field]) => (notText.has(key) ? [] : [field]))
  const dates = [startDate, endDate].map(wordsOf).filter(Boolean).join(' – ')
  const title = [...others.filter((field) => !Array.isArray(field)).map(wordsOf), dates].filter(Boolean).join('\t')
  const bullets = [highlights]
    .flat()
    .map(wordsOf)
    .filter(Boolean)
    .map((highlight) => BULLET + highlight)
  const prose = [description, summary, reference].map(wordsOf)
  return [title, ...prose, ...bullets, ...others.filter(Array.isArray).map(wordsOf)].filter(Boolean).join('\n')
}

function parseResume(json: string): Record<string, unknown> {
  let value: unknown
  try {
    value = JSON.parse(json)
  } catch (error) {
    const reason = error instanceof Error ? error.message : ''
    throw new Problem('document-damaged', {
      en: `The file is not valid JSON (${reason}). Correct it there, or export it again.`,
      zh: `文件不是有效的 JSON（${reason}）。请修改该处，或重新导出。`,
    })
  }
  const resume = Object.entries(fields.safeParse(value).data ?? {}).map(
    ([key, field]) => [key.trim().toLowerCase(), field] as const,
  )
  if (resume.some(([key]) => key === 'basics' || headings.has(key))) return Object.fromEntries(resume)
  throw new Problem('document-not-json-resume', {
    en: 'The JSON is not a JSON Resume: it has no "basics", "work" or "education". Export it in that schema or as PDF, or rename it to .txt to read it as it is.',
    zh: '这份 JSON 不是 JSON Resume 格式：其中没有 "basics"、"work" 或 "education"。请按该格式或 PDF 导出，或改名为 .txt 按原样读取。',
  })
}

export function readJsonResume(json: string): Extract {
  const { basics, ...resume } = parseResume(json)
  const { name, label, summary: about, ...contact } = fields.safeParse(basics).data ?? {}
  const language = detectLanguage(wordsOf([basics, resume]))
  const section = (heading: string, value: unknown): string => {
    const entries = [value].flat().map(entryText).filter(Boolean)
    return entries.length > 0 ? `${heading}\n${entries.join('\n\n')}` : ''
  }
  const keys = [...new Set([...headings.keys(), ...Object.keys(resume)])].filter((key) => !notText.has(key))
  const sections = keys.map((key) => section(headings.get(key)?.[language] ?? key, resume[key]))
  const profile = [name, label, contact].map(entryText).filter(Boolean).join('\n')
  return { text: [profile, section(summary[language], about), ...sections].join('\n\n') }
}
