// A browser may refuse storage (a full quota, a blocked frame). The page must go on working without it.
export type StorageArea = 'localStorage' | 'sessionStorage'

export function readStored(area: StorageArea, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`viva:${key}`) ?? 'null')
  } catch {
    return null
  }
}

/** `null` removes the entry. */
export function writeStored(area: StorageArea, key: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(`viva:${key}`)
    else window[area].setItem(`viva:${key}`, JSON.stringify(value))
  } catch (error) {
    console.warn('The browser refused to store', key, error)
  }
}
