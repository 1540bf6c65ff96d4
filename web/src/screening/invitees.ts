// A list of candidates, as it is typed or pasted from a spreadsheet or an e-mail's recipients.
import { maskContacts } from '../../../src/text/contacts.ts'

export interface Invitee {
  /** The candidate sees it, so it holds none of a row's other cells. */
  name: string
  /** As it was pasted, to stand before the link. */
  row: string
}

const heading = /^(?:(?:full |first |candidate )?name|candidate|(?:候选人)?姓\s*名|名字|候选人)$/i
const oneWord = /^\p{Lu}[\p{L}'’-]*$/u
const betweenPeople = /[、;；]|(?<=\p{Script=Han}{2})[,，] ?(?=\p{Script=Han}{2,4}(?:[,，]|$))/u

function nameIn(cell: string): string {
  const name = maskContacts(cell).replace(/[<(（]?\[contact\][>)）]?/g, '')
  return name.replace(/^[\s"',，]+|[\s"',，]+$/g, '')
}

function nameInRow(cells: string[], headings: string[]): string {
  const column = headings.findIndex((cell) => heading.test(cell))
  const names = cells.map(nameIn)
  const [first = '', second = ''] = column < 0 ? names.filter((cell) => /\p{L}/u.test(cell)) : names.slice(column)
  const isInTwo = column < 0 ? oneWord.test(first) && oneWord.test(second) : /^first/i.test(headings[column] ?? '')
  return isInTwo ? `${first} ${second}` : first
}

export function inviteesIn(text: string): Invitee[] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '')
  const top = lines[0]?.split('\t').map((cell) => cell.trim()) ?? []
  const headings = top.some((cell) => heading.test(cell)) ? top : []
  return lines
    .slice(headings.length > 0 ? 1 : 0)
    .flatMap((line) =>
      line.includes('\t') ? [line] : line.replace(/^\s*(?:\d+[.、)）]|[-*•] )/, '').split(betweenPeople),
    )
    .filter((row) => row.trim() !== '')
    .map((row) => {
      const name = row.includes('\t') ? nameInRow(row.split('\t'), headings) : nameIn(row)
      // Someone who is known by an address or a number alone goes by that.
      return { name: name || (row.trim().split('\t')[0] ?? ''), row: row.replace(/^ +| +$/g, '') }
    })
}
