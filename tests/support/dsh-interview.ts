// What the tests of interviews inside DSH share.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../../src/report/report.ts'
import type { DshWeb } from './dsh-web.ts'
import type { Dsh } from './dsh.ts'

export const answer = 'I added a Redis cache,  and p99 fell from 850 ms to 220 ms.\nI checked it with a {{load}} test.'
export const addition = 'I compared a week of traces before and after the release.'

export const vivaHome = (dsh: Dsh): string => join(dsh.home, 'interview_sessions')

/** Calls the mounted app as its owner, once something has opened it. */
export function mountedApi(dsh: Dsh, web: DshWeb) {
  return async (method: string, path: string, body?: object) => {
    const authorization = `Bearer ${readFileSync(join(vivaHome(dsh), 'owner-token'), 'utf8')}`
    const headers = { authorization, 'content-type': 'application/json' }
    const response = await fetch(`${web.url}/viva/api/${path}`, { method, headers, body: JSON.stringify(body) })
    return response.status === 204 ? null : response.json()
  }
}

export const answersIn = ({ questions }: Report): string[] =>
  questions.flatMap(({ turns }) => turns.filter(({ role }) => role === 'candidate').map(({ text }) => text))
