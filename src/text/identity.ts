// Finds and hides who someone is. Every pattern has bounded repeats, so masking takes linear time.

import { maskContacts } from './contacts.ts'

const capitalised = String.raw`\p{Lu}[\p{Ll}'’]{1,20}(?:-\p{L}{1,20})?`
const surnames =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦'
const introductions = [
  new RegExp(
    String.raw`(?<=\b(?:[Mm]y name is|[Mm]y name['’]s|[Cc]all me) )${capitalised}(?: ${capitalised}){0,2}`,
    'gu',
  ),
  new RegExp(String.raw`(?<=\b(?:I am|I['’]m) )${capitalised}(?: ${capitalised}){0,2}(?=[,.;!]| and | from )`, 'gu'),
  /(?<=我叫|我的名字[是叫])\p{Script=Han}{2,4}(?=[，,。！!\s]|$)/gu,
  new RegExp(String.raw`(?<=我是)[${surnames}]\p{Script=Han}{1,2}(?=[，,。！!\s]|$)`, 'gu'),
]
const schools = [
  new RegExp(
    String.raw`(?:${capitalised} ){0,3}(?:University|College|Institute|Polytechnic) of(?: ${capitalised}){1,3}|(?:${capitalised} ){1,3}(?:University|College|Polytechnic)\b`,
    'gu',
  ),
  /\b(?:MIT(?! [Ll]icen)|Harvard(?! arch)|Stanford|Yale|Princeton|Oxford|Cambridge|Caltech|CMU|UCLA|Tsinghua)\b/g,
  /(?:(?![于在自是读从的去了和与我有个所])\p{Script=Han}){2,12}(?:大学(?!生)|学院)|清华|北大|复旦|浙大|(?:985|211)(?:院校|高校)/gu,
]
const genders = [
  /(?<=\b(?:[Aa]s|I am|I['’]m) an? )(?:(?:wo)?man|mother|father|girl|boy|(?:fe)?male)\b(?!-)/g,
  /(?<=(?:作为|我是)一?[名个位]?)(?:[男女][生性孩人]|妈妈|爸爸)/g,
]

/** Words that a résumé's first line may hold and a name does not. */
const notAName =
  /r[ée]sum[ée]|curriculum|\bcv\b|profile|summary|contact|experience|education|skills|engineer|developer|manager|analyst|designer|scientist|nurse|teacher|简历|信息|资料|工程|开发|经理|求职|联系|经历|经验|技能|教育|背景|简介|项目/i
const nameShape = /^(?:\p{Script=Han}{2,4}|\p{Lu}[\p{L}'’.-]{0,20}(?: \p{Lu}[\p{L}'’.-]{0,20}){1,3})$/u

const replaceAll = (text: string, patterns: RegExp[], mask: string): string =>
  patterns.reduce((masked, pattern) => masked.replace(pattern, mask), text)

/** The candidate's name: one labelled as such, else the first thing in the opening lines that is shaped like one. */
export function findName(resume: string): string | null {
  const opening = resume.slice(0, 3000)
  const labelled = /(?:姓\s{0,4}名|^\W{0,4}(?:full )?name)\W{0,4}?[:：|\t][*\s]{0,4}([^\n|｜\t,，]{2,40})/im.exec(
    opening,
  )?.[1]
  const lines = opening.split('\n').filter((line) => line.trim() !== '')
  const candidates = [labelled ?? '', ...lines.slice(0, 4)].flatMap((line) =>
    line.replace(/[#*_]/g, '').split(/[|｜·•,，\t(（)）]| [-–—] | {2,}|(?<=\p{Script=Han}{2}) /u, 2),
  )
  const names = candidates.map((part) => part.trim().replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, ''))
  return names.find((name) => nameShape.test(name) && !notAName.test(name)) ?? null
}

function patternsOfName(name: string): RegExp[] {
  if (/\p{Script=Han}/u.test(name)) {
    const surname = name.slice(0, 1)
    return [new RegExp(`${name}|[小老]${surname}|${surname}(?:先生|女士|小姐|同学|老师)`, 'gu')]
  }
  const parts = name.match(/\p{L}{2,}/gu) ?? []
  const spellings = parts.flatMap((part) => [part, part.slice(0, 1) + part.slice(1).toLowerCase()])
  const part = `(?:${spellings.join('|')})`
  const whole = new RegExp(`(?<!\\p{L})${parts.join('[ .-]{1,2}')}(?!\\p{L})`, 'giu')
  return parts.length === 0 ? [] : [whole, new RegExp(`(?<!\\p{L})${part}(?:[ -]${part})*(?!\\p{L})`, 'gu')]
}

export type Mask = (text: string) => string

/** Hides contact details, names, schools and stated gender, all of which sway a judge. */
export function identityMask(name: string | null): Mask {
  const names = [...(name ? patternsOfName(name) : []), ...introductions]
  return (text) => {
    const nameless = replaceAll(maskContacts(text), names, '[name]')
    return replaceAll(replaceAll(nameless, schools, '[school]'), genders, '[person]')
  }
}
