import type { SectionKind } from './document.ts'

export type HeadingKind = Exclude<SectionKind, 'profile'>

/** Matched against a heading's letters alone, in lower case, so that letter-spacing does not matter. */
const vocabulary: [HeadingKind, string[]][] = [
  [
    'projects',
    [
      '(?:personal|selected|key|side|academic|notable|recent|relevant|technical|featured|opensource)?projects',
      'project(?:experiences?|highlights|work)|portfolio|opensource(?:contributions?|work)?',
      '(?:个人|主要|核心|代表|开源|科研)?(?:项目|項目|專案)(?:经[历验]|經[歷驗]|精选|作品|实践|列表)',
      '(?:个人|主要|核心|代表|开源|科研|精选)?项目|开源(?:贡献|经历)|(?:个人)?作品集?',
    ],
  ],
  [
    'experience',
    [
      '(?:work(?:ing)?|professional|relevant|industry|research|teaching|internship|leadership|volunteer|clinical|other|additional)?experiences?',
      '(?:campus|community)(?:involvement|activities)|leadership(?:and)?(?:activities|involvement)|positionsofresponsibility',
      '(?:work|employment|career|professional)(?:history|background)|employment|internships?|career|work',
      '(?:工作|实习|實習|职业|任职|从业|实践|科研|研究|校园|在校|社团|个人|社会实践)(?:经[历验]|經[歷驗]|履历)|社会实践|经[历验]',
      '志愿(?:服务|活动)|学生工作|(?:校园|社团|课外)活动|校内实践',
    ],
  ],
  [
    'education',
    [
      'education(?:al)?(?:background|history|experience)?|academic(?:background|history|qualifications)|academics',
      '(?:relevant|selected)?coursework|continuingeducation',
      '教育(?:背景|经历|經歷|信息|情况)?|学习经历|学历(?:背景)?|學歷',
    ],
  ],
  [
    'skills',
    [
      '(?:technical|professional|core|key|computer|soft|hard|relevant|it)?(?:skills?(?:set|summary)?|competenc(?:i?es))',
      '(?:areasof|technical)?expertise|tech(?:nical|nology)?stack|technologies|strengths|programminglanguages',
      '(?:专业|專業|个人|相关|职业|核心|技术|掌握|it)?技能(?:特长|清单|专长|证书|列表)?|技术(?:栈|能力|专长)|(?:专业|核心)能力|专长',
    ],
  ],
  [
    'summary',
    [
      '(?:professional|career|executive|personal)?(?:summary|profile|objective|statement)|about(?:me)?|overview|summaryofqualifications',
      '(?:个人|個人|自我|职业)(?:简介|簡介|总结|评价|評價|介绍|优势|概述|陈述|亮点)|简介|总结|摘要|概述|关于我|求职(?:意向|目标)',
    ],
  ],
  [
    'other',
    [
      'contact(?:s|me|info|information|details)?|(?:personal|basic|additional)(?:info|information|details)|profiles|links',
      'awards?|honou?rs|achievements|certifi(?:cations?|cates?)|licen[sc](?:es|ure)|memberships|affiliations|(?:selected)?publications|patents|(?:invited)?talks',
      'languages|interests|hobbies|refere(?:nces|es)|volunteering|(?:extracurricular)?activities|courses|training',
      '(?:key|job)?(?:responsibilities|requirements)|(?:minimum|basic|preferred|required)?qualifications|nicetohave|benefits',
      'about(?:us|you|the(?:role|team|job|company))|what(?:youlldo|youwilldo|youllbring|weoffer|werelookingfor)',
      '(?:基本|个人|联系)(?:信息|资料|方式)|(?:[职执]业)?(?:荣誉|奖项|获奖|证书|资格|奖励){1,2}(?:情况|经历)?|所获(?:荣誉|奖项)|(?:发表)?论文(?:发表)?|专利|出版物',
      '语言(?:能力)?|推荐人|(?:兴趣|爱好){1,2}|培训经历|其他(?:信息)?|(?:岗位|职位|工作|任职)(?:职责|要求|资格|描述)|加分项|福利待遇',
    ],
  ],
]
const patterns = vocabulary.map(([kind, words]) => ({ kind, pattern: new RegExp(`^(?:${words.join('|')})$`) }))

export const LONGEST_HEADING = 60
const numbering = /^\W*(?:[一二三四五六七八九十]+|\d{1,2}|[IVX]+)[、.．)）]/

function kindOfWords(words: string): HeadingKind | undefined {
  const letters = words.toLowerCase().replaceAll(/\P{L}/gu, '')
  return patterns.find(({ pattern }) => pattern.test(letters))?.kind
}

/** The kind of a title such as "Skills", "二、工作经历", "教育背景 Education" or "Honors & Awards". */
export function headingKind(title: string): HeadingKind | undefined {
  if (title.length > LONGEST_HEADING) return undefined
  const words = title.replace(numbering, '')
  if (/[\d@{=]|[.。;；]$/.test(words)) return undefined
  const whole = kindOfWords(words)
  if (whole) return whole
  const parts = words.split(/&| and |[/|｜与及和]|(?<=\p{sc=Han})[ (（]*(?=[a-z])|(?<=[a-z])[ (（]*(?=\p{sc=Han})/iu)
  const kinds = parts.map(kindOfWords)
  const hasKnownParts = kinds.every(Boolean) || (/&|[与及]/.test(words) && words.split(' ').length <= 4)
  return hasKnownParts ? kinds[0] : undefined
}

/** Every trade puts its own words before these, as in "Acute Care Experience" or "教学经历". */
const lastWords: [HeadingKind, RegExp][] = [
  [
    'experience',
    /(?<!user|customer|guest|patient) (?:experience|employment|internships|rotations|placements)$|经[历验]$/i,
  ],
  ['projects', / projects$/i],
  ['skills', / (?:skills|competencies|proficiencies)$|技能$/i],
  ['other', / (?:memberships|affiliations|certifications|licen[sc]es)$|证书$/i],
]
const titleShape = /^(?:\p{Lu}[\p{L}-]+ (?:& |and )?){1,3}\p{Lu}\p{L}+$|^(?![有无具])\p{sc=Han}{4,6}$/u

/** The kind of a title that is known by its last word alone. An item of a list can look the same. */
export const kindByLastWord = (title: string): HeadingKind | undefined =>
  titleShape.test(title) ? lastWords.find(([, word]) => word.test(title))?.[0] : undefined

/** Whether lines are the pieces of a Chinese heading that runs down a narrow cell, as forms have it. */
export const isStackedHeading = (lines: readonly string[]): boolean =>
  lines.length > 1 &&
  lines.every((line) => /^\p{sc=Han} ?\p{sc=Han}?$/u.test(line)) &&
  headingKind(lines.join('')) !== undefined
