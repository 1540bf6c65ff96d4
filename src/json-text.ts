import { Problem } from './problem.ts'

/** The value in a file's text, or a Problem that names the file and the place. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const { message } = error as SyntaxError
    throw new Problem('not-json', {
      en: `${source} is not valid JSON: ${message}`,
      zh: `${source} 不是有效的 JSON：${message}`,
    })
  }
}
