import type { ExaminerKind } from '../examiner/question.ts'
import { bandNames, bands } from '../screening/bands.ts'
import { comparisonCsv } from '../screening/csv.ts'
import { readFolder, readTranscript } from '../screening/folder/read-folder.ts'
import { screenFolder, type Progress } from '../screening/folder/screen-folder.ts'
import type { CandidateRow, Comparison } from '../screening/views.ts'
import { noBandReason, notesOn, statusNames } from '../screening/wording.ts'
import type { Bilingual } from '../text/language.ts'
import { oneLine } from '../text/plain.ts'
import { readWithWarnings } from './read.ts'
import { chosenRubric } from './rubric-option.ts'
import { printable, printJson, progressLine, tell, terminalLanguage } from './terminal.ts'
import { withViva } from './with-viva.ts'

interface ScreenOptions {
  job: string
  core?: string
  examiner?: ExaminerKind
  rubric?: string
  retentionDays?: number
  blind?: boolean
  ephemeral?: boolean
  csv?: boolean
  json?: boolean
}

const INTERRUPTED_STATUS = 130

function timeLeft(seconds: number): Bilingual {
  const [minutes, hours] = [Math.round(seconds / 60), (seconds / 3600).toFixed(1)]
  if (seconds < 90) return { en: `${Math.ceil(seconds)} s`, zh: `${Math.ceil(seconds)} 秒` }
  return minutes < 90 ? { en: `${minutes} min`, zh: `${minutes} 分钟` } : { en: `${hours} h`, zh: `${hours} 小时` }
}

function progressReporter(files: number) {
  const line = progressLine()
  let began = 0
  const report = ({ total, done, kept }: Progress): void => {
    if (done === 0) {
      began = Date.now()
      return tell({
        en: `Files: ${files}. Answers to score: ${total}. Already scored: ${kept}.`,
        zh: `文件 ${files} 个；待评回答 ${total} 个，此前已评 ${kept} 个。`,
      })
    }
    const left = timeLeft((((Date.now() - began) / done) * (total - done)) / 1000)
    line.show({
      en: `Scored ${done} of ${total}, about ${left.en} left…`,
      zh: `已评 ${done} / ${total}，约需 ${left.zh}…`,
    })
  }
  return { report, clear: () => line.clear() }
}

/** By band, and within one by name. */
function asText({ candidates }: Comparison): string {
  const groupOf = ({ band, status }: CandidateRow): Bilingual => (band ? bandNames[band] : statusNames[status])
  const groups = Map.groupBy(candidates, groupOf)
  const lineOf = (row: CandidateRow): string[] => [
    `  ${String(row.score ?? '–').padStart(3)}  ${row.file}`,
    ...notesOn(row, terminalLanguage).map((note) => `       ${oneLine(note)}`),
  ]
  const { complete, ...otherStatuses } = statusNames
  return [...bands.map((band) => bandNames[band]), complete, ...Object.values(otherStatuses)]
    .flatMap((name) => {
      const rows = groups.get(name)
      return rows ? [[`${name[terminalLanguage]} (${rows.length})`, ...rows.flatMap(lineOf)].join('\n')] : []
    })
    .join('\n\n')
}

function summarise({ opening, candidates }: Comparison, isStored: boolean): void {
  const { id, questions, retentionDays, models } = opening
  const complete = candidates.filter(({ status }) => status === 'complete').length
  const scorer = { en: models?.scorer.id ?? 'the built-in examiner', zh: models ? ` ${models.scorer.id} ` : '内置考官' }
  tell({
    en: `${complete} of ${candidates.length} complete, scored by ${scorer.en}. Core questions: ${questions.length}.`,
    zh: `${candidates.length} 份中 ${complete} 份完整，由${scorer.zh}评分；核心题 ${questions.length} 道。`,
  })
  const reason = noBandReason(opening)
  if (reason) tell(reason)
  if (!models && questions.some(({ keyPoints }) => keyPoints.length === 0)) {
    tell({
      en: 'To give everyone the same references, write "Q:" and "Reference:" lines in one file, and add --core FILE.',
      zh: '要为所有人提供相同的参考答案，请在一个文件中逐题写“问：”和“参考答案：”，再加上 --core 文件。',
    })
  }
  if (!isStored) return
  tell({
    en: `Kept for ${retentionDays} days. To read the evidence, run \`viva serve\` and open Screening (#/openings/${id}).`,
    zh: `保留 ${retentionDays} 天。要查看证据，请运行 \`viva serve\` 并打开“筛选”页（#/openings/${id}）。`,
  })
}

/** One bad file is a row. Only a run that could read or score nothing has failed. */
function hasFailed({ opening, candidates }: Comparison): boolean {
  const isUnscored = ({ flags, answers, status }: CandidateRow): boolean =>
    flags.some(({ kind }) => kind === 'unscored') &&
    status !== 'complete' &&
    answers.every((answer) => answer.status !== 'scored')
  return candidates.every((row) => row.status === 'unreadable' || (opening.examiner === 'model' && isUnscored(row)))
}

export async function screen(path: string, options: ScreenOptions): Promise<void> {
  const job = (await readWithWarnings(options.job)).text
  const core = options.core === undefined ? undefined : (await readTranscript(options.core, true)).entries
  const { folder, files } = await readFolder(path, [options.job, ...(options.core ? [options.core] : [])])

  await withViva(options, async ({ screening: { parts, comparisons, reviews }, rubrics, home }) => {
    const terms = { ...options, folder, files, job, core, rubric: await chosenRubric(rubrics, options.rubric) }
    const progress = progressReporter(files.length)
    const interrupted = new AbortController()
    process.once('SIGINT', () => interrupted.abort())
    const id = await screenFolder(parts, terms, interrupted.signal, progress.report)
      .catch((error: unknown) => (interrupted.signal.aborted ? null : Promise.reject(error as Error)))
      .finally(progress.clear)
    if (id === null) {
      process.exitCode = INTERRUPTED_STATUS
      if (home.isEphemeral) return
      return tell({ en: 'Stopped. Run the same command to go on from here.', zh: '已停止。再次运行同一命令即可继续。' })
    }

    const present = new Set<string | null>(files.map(({ file }) => file))
    const rows = async (): Promise<Comparison> => {
      const all = await comparisons.get(id)
      return { ...all, candidates: all.candidates.filter(({ file }) => present.has(file)) }
    }
    if (!options.blind)
      await reviews.reveal(
        id,
        (await rows()).candidates.map((row) => row.id),
      )
    const comparison = await rows()
    if (options.json) printJson(comparison)
    else if (options.csv) process.stdout.write(comparisonCsv(comparison, terminalLanguage))
    else console.log(printable(asText(comparison)))
    summarise(comparison, !home.isEphemeral)
    if (hasFailed(comparison)) process.exitCode = 1
  })
}
