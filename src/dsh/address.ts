// The names that the plugin's two halves share.
export const basePath = '/viva'
export const signInChannel = 'viva-sign-in'

/** The owner's token, or why the app could not be opened. */
export type SignIn = { token: string } | { problem: { en: string; zh: string } }
