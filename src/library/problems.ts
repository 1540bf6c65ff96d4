import { Problem, type ProblemRecord } from '../problem.ts'
import { libraryLimits } from './limits.ts'

export const notABank = (): Problem =>
  new Problem('bank-no-questions', {
    en: 'No questions were found. A bank needs a column or key named “question” (or 问题, 题目) with the questions under it, and may have “answer” (or 答案).',
    zh: '没有找到题目。题库需要名为“问题”（或“题目”、question）的列或字段，并在其下填写题目；还可以有“答案”（或 answer）。',
  })

export const badSyntax = (format: string, error: unknown): Problem => {
  // A parser may go on to quote the file, which can hold anything.
  const [detail] = String(error instanceof Error ? error.message : error).split(/:?\n|, (?:\.{3})?"/)
  const fix =
    format === 'XLSX'
      ? { en: 'Save it again, without a password.', zh: '请重新保存，不要加密码。' }
      : { en: 'Correct it, and add it again.', zh: '请修正后重新添加。' }
  return new Problem('bank-syntax', {
    en: `The file is not valid ${format} (${detail}). ${fix.en}`,
    zh: `文件不是有效的 ${format}（${detail}）。${fix.zh}`,
  })
}

export const workbookTooLarge = (): Problem =>
  new Problem(
    'bank-too-large',
    {
      en: 'The workbook unpacks to more than Viva reads. Split it, or save it as CSV.',
      zh: '工作簿解压后过大。请拆分，或另存为 CSV。',
    },
    'too-large',
  )

export const unknownType = (): Problem =>
  new Problem('library-file-type', {
    en: 'The library does not read this type of file. Save a bank as CSV, XLSX, JSON, YAML or Markdown, and notes as PDF, DOCX, HTML, Markdown or text.',
    zh: '资料库不支持这种文件。题库请存为 CSV、XLSX、JSON、YAML 或 Markdown，笔记请存为 PDF、DOCX、HTML、Markdown 或文本。',
  })

export const SECRET = 'library-secret'
export const holdsSecret = (): Problem =>
  new Problem(SECRET, {
    en: 'Left out, because its name or content shows a key, token or other secret. Add a copy without the secret.',
    zh: '文件名或内容表明其中有密钥、令牌等机密，因此未收录。请去掉机密后再添加副本。',
  })

export const linkNotFollowed: ProblemRecord = {
  code: 'library-link',
  message: {
    en: 'Left out, because it is a link. Add its target by its own path.',
    zh: '这是一个链接，未收录。请直接添加它指向的路径。',
  },
}

export function entriesLeftOut(places: string[]): ProblemRecord {
  const list = places.slice(0, 5).join(', ') + (places.length > 5 ? '…' : '')
  return {
    code: 'bank-entries-left-out',
    message: {
      en: `Left out ${places.length} of its entries (${list}): the question is missing, or longer than ${libraryLimits.questionTokens} tokens. Correct them and add the file again.`,
      zh: `有 ${places.length} 条未收录（${list}）：缺少题目，或题目超过 ${libraryLimits.questionTokens} 个 token。请修正后重新添加。`,
    },
  }
}

export const cannotOpen = (path: string, { code }: NodeJS.ErrnoException): Problem =>
  code === 'ENOENT' || code === 'ENOTDIR'
    ? new Problem(
        'file-missing',
        {
          en: `There is no file or folder at ${path}. Check the path.`,
          zh: `找不到文件或文件夹 ${path}。请检查路径。`,
        },
        'missing',
      )
    : new Problem('file-unreadable', {
        en: `${path} cannot be opened (${code}). Check that you may read it.`,
        zh: `无法打开 ${path}（${code}）。请确认你有读取权限。`,
      })

export const tooManyFiles = (): Problem =>
  new Problem(
    'library-too-many-files',
    {
      en: `The folder holds more than ${libraryLimits.files} files. Add the subfolders that matter, one at a time.`,
      zh: `文件夹中的文件超过 ${libraryLimits.files} 个。请逐个添加需要的子文件夹。`,
    },
    'too-large',
  )

export function nothingToAdd(name: string, first?: ProblemRecord & { file: string }): Problem {
  return new Problem('library-nothing-to-add', {
    en: `${name} holds no bank, notes or code that can be read. ${first ? `${first.file}: ${first.message.en}` : 'Check the path, and that .gitignore does not exclude its files.'}`,
    zh: `${name} 中没有可读取的题库、笔记或代码。${first ? `${first.file}：${first.message.zh}` : '请检查路径，并确认其中的文件没有被 .gitignore 排除。'}`,
  })
}

export const noSuchSource = (name: string): Problem =>
  new Problem(
    'library-no-such-source',
    {
      en: `The library has nothing called ${name}. \`viva library list\` shows what it holds.`,
      zh: `资料库中没有 ${name}。可用 \`viva library list\` 查看已有内容。`,
    },
    'missing',
  )

export const ambiguousSource = (name: string, ids: string[]): Problem =>
  new Problem('library-ambiguous-source', {
    en: `More than one source is called ${name}. Give its id: ${ids.join(' or ')}.`,
    zh: `有多份资料都叫 ${name}。请改用编号：${ids.join(' 或 ')}。`,
  })
