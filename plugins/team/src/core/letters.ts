// Writing letters, and the text that their recipient reads.
import { isBelow } from './roster.ts'
import type { Letter, State } from './state.ts'

const kept = { letters: 50, characters: 240 }

export function clip(text: string, characters: number): string {
  return text.length <= characters
    ? text
    : `${text
        .slice(0, characters - 1)
        .toWellFormed()
        .replace(/\uFFFD$/, '')}…`
}

export interface Party {
  id: string
  title: string
}

export function writeLetter(kind: Letter['kind'], from: Party, to: Party, text: string): Letter {
  const address = { from: from.id, fromTitle: from.title, to: to.id, toTitle: to.title }
  return { id: crypto.randomUUID(), kind, ...address, text, at: Date.now() }
}

export function post(draft: State, letter: Letter): void {
  draft.mail.push(letter)
  draft.recent = [...draft.recent, { ...letter, text: clip(letter.text, kept.characters) }].slice(-kept.letters)
}

const headings: Record<Letter['kind'], string> = {
  task: 'Task',
  handover: 'Hand-over',
  message: 'Message',
  question: 'Question (answer it with shout)',
  report: 'Report',
}

/** No sender can know the batch's id beforehand, so a heading that holds it cannot be forged in a letter's text. */
export function batchText(state: State, batch: string, letters: Letter[]): string {
  const parts = letters.map(({ kind, from, fromTitle, to, text }, index) => {
    const sender = `${fromTitle} (${from}${isBelow(state, to, from) ? ', above you' : ''})`
    return `[mail ${batch.slice(0, 6)} ${index + 1}/${letters.length}] ${headings[kind]} from ${sender}:\n${text}`
  })
  const advice = 'Oldest first. Read them all before you act: a later one may replace an earlier one.'
  return [...(letters.length > 1 ? [advice] : []), ...parts].join('\n\n')
}
