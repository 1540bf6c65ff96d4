import { Problem } from '../problem.ts'
import type { Bilingual, Language } from '../text/language.ts'

const { LC_ALL, LC_MESSAGES, LANG } = process.env
/** The language of Viva's own messages. An interview and its report keep theirs. */
export const terminalLanguage: Language = /^zh/i.test(
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
)
  ? 'zh'
  : 'en'

/** A user's or a model's text must not be able to move the cursor or retitle the window. */
export const printable = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '')

/** To standard error, which leaves standard output to the result. */
export const tell = (text: Bilingual): void => console.error(printable(text[terminalLanguage]))

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2))

export function fail(error: unknown): void {
  tell((error instanceof Problem ? error : Problem.unexpected(error)).text)
  process.exitCode = 1
}

/** One line that is rewritten on a terminal. In a log it is repeated, though at most every few seconds. */
export function progressLine(): { show(text: Bilingual): void; clear(): void } {
  const { stderr } = process
  const interval = stderr.isTTY ? 100 : 3000
  let shownAt = stderr.isTTY ? 0 : Date.now()
  const clear = (): void => {
    if (stderr.isTTY) stderr.write('\r\u001B[K')
  }
  return {
    clear,
    show(text) {
      if (Date.now() - shownAt < interval) return
      shownAt = Date.now()
      clear()
      stderr.write(printable(text[terminalLanguage]) + (stderr.isTTY ? '' : '\n'))
    },
  }
}
