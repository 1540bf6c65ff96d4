// A transcript that was screened on both sides has two ids. It is one candidate here, and must be one interview too,
// since no retention would reach the other.
import type { Database } from '../store/database.ts'
import { reveal } from './rules.ts'

async function handOverRatings(db: Database, twinId: string, ownId: string): Promise<void> {
  const packetOf = (id: string) =>
    db.selectFrom('packets').select(['id', 'revealed_at']).where('interview_id', '=', id).executeTakeFirst()
  const [theirs, mine] = [await packetOf(twinId), await packetOf(ownId)]
  if (!theirs) return
  if (!mine) {
    const own = await db.selectFrom('interviews').select('id').where('id', '=', ownId).executeTakeFirst()
    if (own) await db.updateTable('packets').set({ interview_id: ownId }).where('id', '=', theirs.id).execute()
    return
  }
  const ratersHere = db.selectFrom('packet_reviews').select('rater').where('packet_id', '=', mine.id)
  await db
    .updateTable('packet_reviews')
    .set({ packet_id: mine.id })
    .where('packet_id', '=', theirs.id)
    .where('rater', 'not in', ratersHere)
    .execute()
  const revealed = reveal(mine, theirs)
  if (revealed) await db.updateTable('packets').set(revealed).where('id', '=', mine.id).execute()
}

/** `ownId` is null where the answers differ, so that the twin's ratings do not apply. Gives the number dropped. */
export async function dropTwin(db: Database, twinId: string, ownId: string | null): Promise<number> {
  if (await db.selectFrom('candidates').select('id').where('id', '=', twinId).executeTakeFirst()) return 0
  if (ownId !== null) await handOverRatings(db, twinId, ownId)
  const { numDeletedRows } = await db.deleteFrom('interviews').where('id', '=', twinId).executeTakeFirstOrThrow()
  return Number(numDeletedRows)
}
