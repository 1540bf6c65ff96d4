import { changeFigures, endedEarlyNote, statusNames, verdictNames } from '../coaching/labels.ts'
import { scorerName } from '../calibration/scorer-name.ts'
import { noSuchTarget } from '../coaching/problems.ts'
import { interviewDateSchema } from '../coaching/requests.ts'
import type { Readiness, Subject, Target, Today, Trend } from '../coaching/views.ts'
import { Problem } from '../problem.ts'
import { openingOf } from '../text/opening.ts'
import { oneLine } from '../text/plain.ts'
import type { Viva } from '../viva.ts'
import { printable, printJson, tell, terminalLanguage as language } from './terminal.ts'
import { withViva } from './with-viva.ts'

const LINE_TOKENS = 30
const SHOWN_SCORES = 10

const words = {
  en: {
    daysLeft: (days: number) => (days === 0 ? 'today' : days === 1 ? 'tomorrow' : `in ${days} days`),
    requirement: 'The job asks for',
    claim: 'Your résumé says',
    covered: 'Covered: the built-in examiner found the points mentioned, and did not check that they are right.',
    progress: 'Progress',
    due: (count: number) => `Due today: ${count}`,
    retry: 'Answer one again: viva interview --retry ID/NUMBER',
    next: (date: string) => `Nothing is due before ${date}.`,
    unfinished: 'Unfinished (viva interview --continue ID)',
    others: 'Other jobs (--target ID)',
  },
  zh: {
    daysLeft: (days: number) => (days === 0 ? '就在今天' : `还有 ${days} 天`),
    requirement: '职位要求',
    claim: '简历中的说法',
    covered: '已答到：内置考官发现回答提到了要点，但没有检查是否正确。',
    progress: '进步情况',
    due: (count: number) => `今天待练：${count} 题`,
    retry: '重答其中一题：viva interview --retry 编号/题号',
    next: (date: string) => `${date} 之前没有待练的题。`,
    unfinished: '尚未完成（viva interview --continue 编号）',
    others: '其他职位（--target 编号）',
  },
}[language]

const short = (text: string): string => openingOf(oneLine(text), LINE_TOKENS)
/** Chinese characters are twice as wide, and so is their space. */
const padded = (text: string): string => (language === 'zh' ? text.padEnd(5, '　') : text.padEnd(12))

const headed = (heading: string, rows: string[]): string[] => (rows.length > 0 ? [heading, ...rows] : [])

const targetLine = ({ title, date, daysLeft }: Target): string =>
  [title, daysLeft !== null && `${date} (${words.daysLeft(daysLeft)})`].filter(Boolean).join(' · ')

function itemLine({ status, text, evidence }: Subject): string {
  const place = evidence ? `  ${evidence.interviewId}/${evidence.number}` : ''
  return `  ${padded(statusNames[status][language])}${String(evidence?.score ?? '–').padStart(3)}  ${short(text)}${place}`
}

function trendLines({ scorer, points, measures }: Trend): string[] {
  const rows = measures.map(({ name, change }, index) => {
    const scores = points.slice(-SHOWN_SCORES).map((point) => String(point.scores[index] ?? '–').padStart(3))
    const verdict = change ? `  ${verdictNames[change.verdict][language]} (${changeFigures(change)[language]})` : ''
    return `  ${padded(name[language])}${scores.join(' ')}${verdict}`
  })
  return [`${words.progress} · ${scorerName(scorer, language)}`, ...rows]
}

function readinessParts({ target, items, trends, endedEarly }: Readiness): string[][] {
  const map = (['requirement', 'claim'] as const).map((type) =>
    headed(words[type], items.filter((item) => item.type === type).map(itemLine)),
  )
  const note = items.some(({ status }) => status === 'covered') ? [words.covered] : []
  const leftOut = endedEarly > 0 ? [endedEarlyNote(endedEarly)[language]] : []
  return [[targetLine(target)], ...map, note, ...trends.map(trendLines), leftOut]
}

function dueLines({ due, dueCount, next }: Today): string[] {
  if (dueCount === 0) return next ? [words.next(next.dueOn)] : []
  const rows = due.map(
    ({ last }) => `  ${last.interviewId}/${last.number}  ${String(last.score).padStart(3)}  ${short(last.question)}`,
  )
  return [words.due(dueCount), ...rows, words.retry]
}

/** How a retry compares with the attempt before it. */
export async function tellChange({ progress }: Viva, interviewId: string): Promise<void> {
  const { shown, comparison } = await progress.question({ interviewId, number: 1 })
  if (!comparison) return
  const { attempt, change, criteria } = comparison
  const heading = `\n${attempt.score} → ${shown.attempt.score}: ${verdictNames[change.verdict][language]}`
  const signs = { won: '+', lost: '−', kept: null, missing: null }
  const changed = criteria.flatMap(({ name, outcome }) => (signs[outcome] ? `  ${signs[outcome]} ${name}` : []))
  console.error(printable([heading, ...changed].join('\n')))
}

function dateIn(text: string): string | null {
  const parsed = interviewDateSchema.safeParse({ date: text === 'none' ? null : text })
  if (parsed.success) return parsed.data.date
  throw new Problem('invalid-date', {
    en: 'That is not a date. Give --date as YYYY-MM-DD, or as "none" to clear it.',
    zh: '日期无效。--date 请写成 YYYY-MM-DD；写 none 可清除日期。',
  })
}

export function showProgress(options: { json?: boolean; target?: string; date?: string }): Promise<void> {
  return withViva({}, async ({ progress, coach }) => {
    const history = await progress.history()
    const targetId = (options.target ? history.target(options.target) : history.targets[0])?.id
    if (options.date !== undefined) {
      if (!targetId) throw noSuchTarget()
      await coach.setDate(targetId, dateIn(options.date))
    }
    if (options.json) return printJson(await progress.everything(options.target))

    const today = await progress.today()
    const others = today.targets
      .filter(({ id }) => id !== targetId)
      .map((other) => `  ${other.id}  ${targetLine(other)}`)
    const unfinished = today.unfinished.map(
      ({ id, answered, questionCount, title }) => `  ${id}  ${answered}/${questionCount}  ${short(title)}`,
    )
    const parts = [
      ...(targetId ? readinessParts(await progress.readiness(targetId)) : []),
      dueLines(today),
      headed(words.unfinished, unfinished),
      headed(words.others, others),
    ].filter((lines) => lines.length > 0)
    if (parts.length > 0) return console.log(printable(parts.map((lines) => lines.join('\n')).join('\n\n')))
    tell({
      en: 'There is no progress to show yet. Try `viva interview --sample en`.',
      zh: '还没有可显示的进度。可以试试 `viva interview --sample zh`。',
    })
  })
}
