// Drills fall due by the user's own calendar, which a hosted server does not share.
import { Problem } from '../problem.ts'
import { DAY } from '../time.ts'

/** Days are counted from 1970-01-01, so that they can be added and compared. */
export const dayOfDate = (date: string): number => Date.parse(date) / DAY
export const dateOfDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10)

export interface Calendar {
  today: number
  dayOf(time: string): number
}

function dateFormat(timeZone: string | undefined): Intl.DateTimeFormat {
  try {
    // Swedish dates are written as ISO 8601.
    return new Intl.DateTimeFormat('sv', { timeZone })
  } catch {
    throw new Problem('unknown-time-zone', {
      en: 'That time zone is not known. Give an IANA name, such as Asia/Shanghai, or none.',
      zh: '无法识别这个时区。请使用 IANA 名称（如 Asia/Shanghai），或不填。',
    })
  }
}

/** Without a time zone, this machine's. */
export function calendarIn(timeZone: string | undefined, now = new Date()): Calendar {
  const format = dateFormat(timeZone)
  const known = new Map<string, number>()
  const dayOf = (time: string): number => {
    const day = known.get(time) ?? dayOfDate(format.format(new Date(time)))
    known.set(time, day)
    return day
  }
  return { today: dayOf(now.toISOString()), dayOf }
}
