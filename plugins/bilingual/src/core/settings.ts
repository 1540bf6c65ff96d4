import * as z from 'zod/mini'
import { chineseAndEnglish, lettersOf } from './description.ts'

function namesLanguage(code: string): boolean {
  try {
    lettersOf(code)
    return true
  } catch {
    return false
  }
}

const language = z.strictObject({
  code: z.string().check(z.refine(namesLanguage, 'expected a language tag such as zh, en or ja')),
  label: z.string().check(z.trim(), z.minLength(1)),
})

export const configSchema = z.strictObject({
  languages: z._default(z.tuple([language, language]), chineseAndEnglish),
  exemptTools: z._default(z.array(z.string()), []),
  maxRefusals: z._default(z.int().check(z.minimum(1)), 3),
})

export interface Environment {
  disabled: boolean
  shellOnly: boolean
  extraTools: string[]
}

export function readEnvironment(env: NodeJS.ProcessEnv): Environment {
  const read = (name: string) => env[`DSH_BILINGUAL_DESCRIPTION_${name}`]?.trim() ?? ''
  return {
    disabled: ['1', 'true'].includes(read('DISABLE').toLowerCase()),
    shellOnly: read('SCOPE').toLowerCase() === 'shell',
    extraTools: read('EXTRA_TOOLS').match(/[^\s,，]+/g) ?? [],
  }
}
