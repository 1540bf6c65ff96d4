import { execFileSync } from 'node:child_process'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from '../../tests/support/app.ts'
import { eraseDeleted, type Database } from './database.ts'
import { Home } from './home.ts'
import { openSqlite } from './sqlite.ts'

const ROWS = 600

async function connect(home: Home): Promise<Database> {
  const db = await openSqlite(home)
  onTestFinished(() => db.destroy())
  return db
}

/** Rows that grow and shrink, as interviews do, so that SQLite moves them from page to page. */
async function churned() {
  const home = new Home(temporaryFolder(), false)
  const db = await connect(home)
  await db.transaction().execute(async (alone) => {
    await sql`create table notes (id integer primary key, text text)`.execute(alone)
    for (let step = 0; step < 5 * ROWS; step++) {
      const id = (step * 7) % ROWS
      const text = `${id % 2 ? 'Keptmarker' : 'Gonemarker'} `.repeat(1 + ((step * step) % 101) ** 2 / 40)
      await sql`replace into notes values (${id}, ${text})`.execute(alone)
    }
  })
  // Closing a file in this process would drop SQLite's locks on it.
  const script = `console.log(['', '-wal'].some((end) => fs.readFileSync(process.argv[1] + end).includes('Gonemarker')))`
  const hasTrace = () => execFileSync(process.execPath, ['-e', script, home.pathOf('viva.db')]).includes('true')
  return { home, db, hasTrace }
}

const notes = async (db: Database) => (await sql`select * from notes`.execute(db)).rows

test('the scraps that `secure_delete` leaves are erased for good, and nothing else changes', async () => {
  const { home, db, hasTrace } = await churned()
  const other = await connect(home)
  await sql`delete from notes where id % 2 = 0`.execute(db)
  await sql`pragma wal_checkpoint(truncate)`.execute(db)
  const [kept] = [await notes(db), await notes(other)]
  expect(hasTrace()).toBe(true)

  await eraseDeleted(db)
  expect(hasTrace()).toBe(false)
  expect(await notes(other)).toEqual(kept)
  expect((await sql`pragma integrity_check`.execute(other)).rows).toEqual([{ integrity_check: 'ok' }])
  for (const connection of [db, other]) await sql`update notes set text = upper(text)`.execute(connection)
  expect(hasTrace()).toBe(false)
})

test("an erasure outlasts another connection's read, and holds up no query meanwhile", async () => {
  const { home, db, hasTrace } = await churned()
  const reader = await (await connect(home)).startTransaction().execute()
  await notes(reader)
  await sql`delete from notes where id % 2 = 0`.execute(db)
  const settled = vi.fn()
  const erased = eraseDeleted(db).then(settled)
  expect(await notes(db)).toHaveLength(ROWS / 2)
  expect(await notes(reader)).toHaveLength(ROWS)
  expect(settled).not.toHaveBeenCalled()
  await reader.commit().execute()
  await erased
  expect(hasTrace()).toBe(false)
})
