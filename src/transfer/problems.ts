import { Problem } from '../problem.ts'

export const notAnExport = (): Problem =>
  new Problem('not-an-export', {
    en: 'This is not a file that `viva export` wrote. Question banks and notes go in with `viva library add`, and ratings with `viva calibration import`.',
    zh: '这不是 `viva export` 导出的文件。题库和笔记请用 `viva library add` 添加，人工评分请用 `viva calibration import` 导入。',
  })

export const damagedExport = (): Problem =>
  new Problem('damaged-export', {
    en: 'This export is incomplete, or was changed after it was written, so nothing was imported. Copy it again, or make another with `viva export FILE`.',
    zh: '这个导出文件不完整，或导出后被改动过，因此没有导入任何内容。请重新复制，或用 `viva export 文件名` 重新导出。',
  })

export const exportFromLaterVersion = (): Problem =>
  new Problem('later-version', {
    en: 'This export was written by a later version of Viva, so nothing was imported. Update Viva, then import it again.',
    zh: '这个文件由更新版本的 Viva 导出，因此没有导入任何内容。请升级 Viva 后再导入。',
  })
