import { defineStrings } from '../i18n/i18n.ts'

export const useStrings = defineStrings('library', {
  title: { en: 'Library', zh: '资料库' },
  lead: {
    en: 'Add your own question banks, notes and code. Interviews draw on what bears on the job, and each question names its source.',
    zh: '添加你自己的题库、笔记和代码。面试会选用其中与职位相关的内容，每道题都会注明出处。',
  },
  choose: { en: 'Choose files', zh: '选择文件' },
  drop: {
    en: 'Or drop them here. Banks: CSV, XLSX, JSON, YAML, Markdown. Notes: PDF, DOCX, HTML, Markdown, text, pictures.',
    zh: '也可以拖到这里。题库：CSV、XLSX、JSON、YAML、Markdown。笔记：PDF、DOCX、HTML、Markdown、文本、图片。',
  },
  path: { en: 'A folder or repository on this machine', zh: '本机上的文件夹或代码仓库' },
  pathHint: {
    en: 'Secrets, links and whatever .gitignore excludes are left out.',
    zh: '机密文件、链接以及 .gitignore 排除的内容不会收录。',
  },
  add: { en: 'Add', zh: '添加' },
  adding: { en: 'Adding {{name}}… {{percent}}%', zh: '正在添加 {{name}}… {{percent}}%' },
  stop: { en: 'Stop', zh: '停止' },
  stopped: { en: 'Stopped. Add it again to finish.', zh: '已停止。再次添加即可补全。' },
  notices_one: { en: '{{count}} file needs a look', zh: '{{count}} 个文件需要留意' },
  notices_other: { en: '{{count}} files need a look', zh: '{{count}} 个文件需要留意' },
  emptyTitle: { en: 'Nothing here yet', zh: '资料库还是空的' },
  emptyBody: {
    en: 'A spreadsheet with a “question” column and an “answer” column is enough to start.',
    zh: '一张带有“问题”和“答案”两列的表格，就可以开始了。',
  },
  sources: { en: 'Sources', zh: '已添加的资料' },
  uploaded: { en: 'Uploaded', zh: '上传的文件' },
  update: { en: 'Update “{{name}}”', zh: '更新“{{name}}”' },
  remove: { en: 'Remove', zh: '移除' },
  removeNamed: { en: 'Remove “{{name}}”', zh: '移除“{{name}}”' },
  removeTitle: { en: 'Remove from the library?', zh: '从资料库中移除？' },
  removeBody: {
    en: 'Viva’s copy of “{{name}}” will be erased. Your own files stay, and so does what past interviews drew from it.',
    zh: 'Viva 保存的“{{name}}”副本会被彻底删除。你的原文件，以及过往面试已引用的内容，都会保留。',
  },
  search: { en: 'Search', zh: '搜索' },
  query: { en: 'Words, in English or Chinese', zh: '关键词，中英文均可' },
  noMatch: { en: 'Nothing matches. Try other words.', zh: '没有匹配的内容，换个关键词试试。' },
  reference: { en: 'Reference answer', zh: '参考答案' },
  'kind.question': { en: 'Question', zh: '题目' },
  'kind.note': { en: 'Note', zh: '笔记' },
  'kind.code': { en: 'Code', zh: '代码' },
})
