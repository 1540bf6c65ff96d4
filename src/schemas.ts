// Shapes that every layer's schemas share.
import { z } from 'zod'
import { languages } from './text/language.ts'

export const languageSchema = z.enum(languages)

export const bilingualSchema = z.object({ en: z.string(), zh: z.string() }).meta({ id: 'Bilingual' })

export const problemSchema = z.object({ code: z.string(), message: bilingualSchema }).meta({ id: 'Problem' })
