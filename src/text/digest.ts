import { hash } from 'node:crypto'

/** SHA-256 in hexadecimal, or its first `length` digits. Ids that are stored are made with it, so it never changes. */
export const digestOf = (data: string | Uint8Array, length?: number): string => hash('sha256', data).slice(0, length)
