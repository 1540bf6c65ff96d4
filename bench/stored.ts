// A home with many finished interviews: one that was really held, and copies of it.
import { readSample } from '../src/content.ts'
import type { Interview } from '../src/interview/interview.ts'
import { newId } from '../src/interview/new-interview.ts'
import { InterviewRepository } from '../src/interview/repository.ts'
import { Home } from '../src/store/home.ts'
import { openSqlite } from '../src/store/sqlite.ts'
import { startApp } from '../tests/support/app.ts'
import { startInterview } from '../tests/support/candidate.ts'
import { answer } from './paced/script.ts'

/** Gives the id of the one that was held. `vary` makes each copy differ from it. */
export async function fillHome(
  home: string,
  total: number,
  vary: (copy: Interview, number: number) => Interview = (copy) => copy,
): Promise<string> {
  const app = await startApp({ home })
  const candidate = await startInterview(app, { language: 'zh' })
  for (let index = 0; (await candidate.myTurn()).status !== 'ended'; index++) await candidate.say(answer(index))
  await candidate.report()
  await app.stop()

  const db = await openSqlite(new Home(home, false))
  const repository = new InterviewRepository(db)
  const held = await repository.get(candidate.id)
  const state = { ...held.state, isReportSaved: true }
  for (let number = 1; number < total; number++)
    await repository.insert(vary({ ...held, id: newId(), state }, number), readSample('zh'))
  await db.destroy()
  return candidate.id
}
