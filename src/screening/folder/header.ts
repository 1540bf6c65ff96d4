// What stands above a typed transcript's first question: who was interviewed, and by whom.

const person = /^(?:\p{Script=Han}{2,4}|\p{Lu}[\p{L}'’.-]{0,20}(?: \p{Lu}[\p{L}'’.-]{0,20}){0,3})$/u
const greeting = /^(?:hi|hello|welcome|thanks|yes|ok(?:ay)?|sure|good)\b|[你您]好|好的|谢谢|开始|请/i
/** A line may hold several, as in "姓名：张伟  电话：…". */
const betweenFields =
  /(?<![:：\s*])(?:\s{2}|\s?[\t|｜;；]|[\s,，]\s?(?=(?:\p{Script=Han}{2,4}|date|role|position|phone|e-?mail|candidate|interviewer)[:：]))/iu
const LONGEST_LINE = 500

const fieldsOf = (line: string): string[] =>
  line
    .slice(0, LONGEST_LINE)
    .replace(/姓\s{0,4}名[\s|:：]+/, '姓名：')
    .split(betweenFields)

/** Whether the text after "Interviewer:" or "Candidate:" names people, and is not something that they say. */
export function namesPeople(text: string): boolean {
  const names = (fieldsOf(text.trim())[0] ?? '').replace(/[(（].*|[*_]/g, '').split(/[,，、/&]| and /)
  return names.every((name) => person.test(name.trim()) && !greeting.test(name.trim()))
}

function fieldIn(header: string[], label: string): string | null {
  const field = new RegExp(String.raw`^[^\p{L}\d]{0,6}(?:${label})\W{0,3}?[:：][*\s]{0,4}(\S[^*]{0,59}?)[*\s]*$`, 'iu')
  return header.flatMap(fieldsOf).flatMap((text) => field.exec(text.trim())?.[1] ?? [])[0] ?? null
}

export const peopleIn = (header: string[]) => ({
  candidate: fieldIn(header, '(?:candidate |full )?name|candidate|interviewee|(?:候选人|应聘者)?姓名|候选人|应聘者'),
  interviewer: fieldIn(header, 'interviewer|面试官'),
})
