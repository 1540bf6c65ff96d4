// One question of a bank, whatever the format: the names of its fields, and what their values mean.
import { seniorities } from '../../examiner/choices.ts'
import { cleanText } from '../../documents/clean-text.ts'
import type { Found } from '../item.ts'

const names = (list: string): string[] => list.split(',')
const optional = (list: string) => ({ aliases: names(list), optional: true })

export const bankColumns = {
  question: {
    aliases: names(
      'questions,interview question,question text,q,prompt,front,问题,题目,面试题,面试问题,面试题目,题干,试题,题目内容,问题描述,问,問題,題目',
    ),
  },
  answer: optional(
    'answers,reference,reference answer,model answer,sample answer,expected answer,ideal answer,suggested answer,correct answer,key points,solution,response,back,答案,参考答案,标准答案,正确答案,參考答案,参考回答,回答,答案要点,要点,评分要点,解答,答,a',
  ),
  explanation: optional('解析,答案解析,题目解析'),
  topic: optional('category,subject,theme,competency,skill,tags,tag,主题,知识点,考点,考察点,分类,类别,方向,模块,标签'),
  level: optional('seniority,difficulty,级别,职级,难度'),
  followUp: optional('follow-ups,follow-up question,追问'),
  options: optional('choices,选项'),
  optionA: optional('选项A,a'),
  optionB: optional('选项B,b'),
  optionC: optional('选项C,c'),
  optionD: optional('选项D,d'),
  optionE: optional('选项E,e'),
}
export type Field = keyof typeof bankColumns

const levels = {
  junior: /^(?:junior|easy|entry|初级|简单|容易)/i,
  mid: /^(?:mid|medium|中)/i,
  senior: /^(?:senior|hard|高级|资深|困难|难)/i,
}
const letters = ['A', 'B', 'C', 'D', 'E'] as const

function choicesOf(cell: (field: Field) => string): string[] {
  const listed = cell('optionB')
    ? letters.map((letter) => cell(`option${letter}`))
    : cell('options').split(/\n| (?=[B-E][.、．)])/)
  return listed.filter(Boolean).map((choice) => choice.replace(/^[A-E][.、．)] ?/, ''))
}

export function bankEntry(raw: (field: Field) => string, place: string): Found {
  const cell = (field: Field): string => cleanText(raw(field))
  const choices = choicesOf(cell)
  // Beside a column B, one named A is the first choice.
  const answer = cell('optionB') && cell('answer') === cell('optionA') ? '' : cell('answer')
  // A letter is no key point: the choice that it stands for is.
  const picked = /^[A-E](?:[,，、 ]{0,2}[A-E]){0,4}$/.test(answer) && choices.length > 1
  const answers = picked ? letters.map((letter, index) => answer.includes(letter) && choices[index]) : [answer]
  const reference = [...answers, cell('explanation')].filter(
    (part) => part && !/^(?:[-—–/?？]+|n\/a|null|tbd|todo|无|暂无|略|待补充)$/i.test(part),
  )
  return {
    kind: 'question',
    place,
    isAskable: true,
    title: cell('topic').replaceAll('\n', ', '),
    text: [cell('question'), ...choices.map((choice, index) => `${letters[index] ?? '-'}. ${choice}`)].join('\n'),
    reference: reference.join('\n') || undefined,
    followUp: cell('followUp').split('\n')[0] || undefined,
    seniority: seniorities.find((level) => levels[level].test(cell('level').normalize('NFKC'))),
  }
}
