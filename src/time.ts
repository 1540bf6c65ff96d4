// Times are stored as ISO 8601 in UTC, so that they sort and compare as text.
export const HOUR = 60 * 60 * 1000
export const DAY = 24 * HOUR

export const now = (): string => new Date().toISOString()

export const daysAfter = (time: string, count: number): string => new Date(Date.parse(time) + count * DAY).toISOString()
