// How the command and the page describe a source and an import.
import type { Bilingual } from '../text/language.ts'
import type { ImportResult, Source } from './view.ts'

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`

function listed(parts: [count: number, en: string, zh: string][]): Bilingual {
  const present = parts.filter(([count]) => count > 0)
  return { en: present.map(([, en]) => en).join(', '), zh: present.map(([, , zh]) => zh).join('，') }
}

export const contentsOf = ({ questions, unanswered, notes, code, files }: Source): Bilingual =>
  listed([
    [questions, counted(questions, 'question'), `${questions} 道题`],
    [unanswered, `${unanswered} without a reference answer`, `其中 ${unanswered} 道没有参考答案`],
    [notes, counted(notes, 'passage of notes', 'passages of notes'), `${notes} 段笔记`],
    [code, counted(code, 'piece of code', 'pieces of code'), `${code} 段代码`],
    [files - 1, `from ${counted(files, 'file')}`, `来自 ${files} 个文件`],
  ])

export const changesOf = ({ added, updated, unchanged, removed, ignored, failed }: ImportResult): Bilingual =>
  listed([
    [added, `${counted(added, 'file')} added`, `新增 ${added} 个文件`],
    [updated, `${counted(updated, 'file')} updated`, `更新 ${updated} 个文件`],
    [removed, `${counted(removed, 'file')} removed`, `移除 ${removed} 个文件`],
    [unchanged, `${counted(unchanged, 'file')} unchanged`, `${unchanged} 个文件未变`],
    [ignored, `${ignored} empty or of other types`, `${ignored} 个为空或属其他类型`],
    [failed.length, `${failed.length} failed`, `${failed.length} 个读取失败`],
  ])
