import { formOf, type LanguagePair } from './description.ts'

export function promptFor(tools: string[], languages: LanguagePair): string {
  if (tools.length === 0) return ''
  return `When you call ${tools.join(', ')}, write the \`description\` argument on one line, saying the same in both languages: ${formOf(languages)}`
}

export function refusalFor(fault: string, languages: LanguagePair): string {
  return `invalid description: must be bilingual (${fault}). The call did not run. Repeat it with \`description\` as exactly one line of this form: ${formOf(languages)}`
}
