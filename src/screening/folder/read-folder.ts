import { readdir, realpath } from 'node:fs/promises'
import { extname, join, parse, relative, sep } from 'node:path'
import { z } from 'zod'
import { cleanText } from '../../documents/clean-text.ts'
import { decodeText } from '../../documents/decode-text.ts'
import { readDocument, readFileBytes } from '../../documents/read-document.ts'
import { transcriptSchema, type Transcript } from '../../interview/transcript.ts'
import { invalidInput } from '../../invalid-input.ts'
import { parseJson } from '../../json-text.ts'
import { Problem, type ProblemRecord } from '../../problem.ts'
import { digestOf } from '../../text/digest.ts'
import { oneLine } from '../../text/plain.ts'
import { screeningLimits } from '../limits.ts'
import { parseTyped, type TypedQuestion } from './typed-transcript.ts'

export type Entry = Transcript['questions'][number] & Partial<Pick<TypedQuestion, 'followUps'>>

export interface TranscriptFile {
  /** From the folder, with forward slashes. */
  file: string
  /** The name that the transcript gives. */
  name: string | null
  entries: Entry[]
  /** Of what it says, so that a file which is only renamed is known again. */
  digest: string | null
  problem: ProblemRecord | null
}

const namedTranscript = transcriptSchema.extend({
  name: z.string().trim().min(1).max(screeningLimits.name).nullable().catch(null),
})

const plainText = new Set(['.txt', '.md', '.markdown', ''])
/** What systems and editors leave behind, and this command's own CSV. */
const notATranscript = /(?:^|\/)(?:[.]|~\$|__MACOSX\/|(?:thumbs\.db|desktop\.ini|readme(?:\.\w+)?)$)|(?:\.csv|~)$/i

const tooManyQuestions = (): Problem =>
  new Problem('too-long', {
    en: `This has more than ${screeningLimits.questionsInFile} questions, too many for one interview. Split it, or use \`viva score\`.`,
    zh: `题目超过 ${screeningLimits.questionsInFile} 道，不像一场面试。请拆分文件，或改用 \`viva score\`。`,
  })

/** Keeps the lines' numbers, which messages give, and the indentation of code. */
const cleanLines = (text: string): string => text.replace(/\S.*/g, cleanText)

/** One transcript, in JSON or as typed text in any document that Viva reads. */
export async function readTranscript(
  path: string,
  mayLackAnswers = false,
): Promise<Pick<TranscriptFile, 'name' | 'entries'>> {
  const bytes = await readFileBytes(path)
  const { base } = parse(path)
  const ext = extname(base).toLowerCase()
  const text = ext === '.json' || plainText.has(ext) ? decodeText(bytes) : (await readDocument(bytes, path)).text
  const typed = ext === '.json' || /^\s*\{\s*"/.test(text) ? null : parseTyped(cleanLines(text), mayLackAnswers)
  const parsed = namedTranscript.safeParse(typed ?? parseJson(text, base))
  if (!parsed.success) throw invalidInput(base, parsed.error)
  if (parsed.data.questions.length > screeningLimits.questionsInFile) throw tooManyQuestions()
  const entries = parsed.data.questions.map((entry, index) => ({
    ...entry,
    followUps: typed?.questions[index]?.followUps,
  }))
  return { name: parsed.data.name && oneLine(cleanText(parsed.data.name)), entries }
}

export const nameOf = ({ name, file }: TranscriptFile): string =>
  name ?? file.slice(0, file.length - extname(file).length)

function cannotList(path: string, { code }: NodeJS.ErrnoException): never {
  throw new Problem('no-folder', {
    en: `${path} is not a folder that can be read (${code}). Give the folder that holds the transcripts.`,
    zh: `${path} 不是可读取的文件夹（${code}）。请指定存放面试记录的文件夹。`,
  })
}

/** Every transcript under a folder, but for the files in `except`. One that cannot be read carries its own problem. */
export async function readFolder(path: string, except: string[]): Promise<{ folder: string; files: TranscriptFile[] }> {
  const refuse = (error: NodeJS.ErrnoException): never => cannotList(path, error)
  const folder = await realpath(path).catch(refuse)
  const skipped = await Promise.all(except.map((file) => realpath(file)))
  const names = (await readdir(folder, { recursive: true, withFileTypes: true }).catch(refuse))
    .filter((entry) => !entry.isDirectory() && !skipped.includes(join(entry.parentPath, entry.name)))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).split(sep).join('/'))
    .filter((file) => !notATranscript.test(file))
    .toSorted()
  if (names.length === 0 || names.length > screeningLimits.files) {
    throw new Problem('no-transcripts', {
      en: `${path} holds ${names.length} files. Give a folder of 1 to ${screeningLimits.files} transcripts, one for each candidate.`,
      zh: `${path} 中有 ${names.length} 个文件。请指定一个含 1 至 ${screeningLimits.files} 份面试记录的文件夹，每位候选人一份。`,
    })
  }

  const files: TranscriptFile[] = []
  for (const file of names) {
    try {
      const read = await readTranscript(join(folder, file))
      files.push({
        file,
        ...read,
        digest: digestOf(JSON.stringify(read)),
        problem: null,
      })
    } catch (error) {
      const problem = error instanceof Problem ? error : Problem.unexpected(error)
      files.push({ file, name: null, entries: [], digest: null, problem: problem.toRecord() })
    }
  }
  return { folder, files }
}
