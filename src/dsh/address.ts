// What the plugin's two halves share.
import type { Bilingual } from '../text/language.ts'

export const basePath = '/viva'
export const signInChannel = 'viva-sign-in'

/** The owner's token, or why the app cannot be opened. */
export type SignIn = { token: string } | { problem: Bilingual }
