// One of everything that Viva stores, and a way to compare two databases.
import { readSample } from '../../src/content.ts'
import { newOpeningSchema } from '../../src/screening/opening.ts'
import { defaultRubric } from '../../src/scoring/default-rubric.ts'
import { tableShapes } from '../../src/store/schema.ts'
import { movingColumns, type AnyTables, type Row } from '../../src/transfer/rows.ts'
import type { Viva } from '../../src/viva.ts'
import { begin, goodAnswer } from './engine.ts'

export const bank = (topic: string) =>
  Buffer.from(`question,answer\nHow does a ${topic} work in C++?,It depends.\n缓存穿透怎么处理？,布隆过滤器\n`)

export const review = (rater: string) => ({ reviewer_id: rater, judgments: [{ dimension: 'depth', score: 4 }] })

/** A table that the features below leave empty, as a new one would be, gets a made-up row. */
async function fillTheRest(db: AnyTables): Promise<void> {
  const firstOf = (table: string) => db.selectFrom(table).selectAll().limit(1).executeTakeFirst()
  for (const shape of await tableShapes()) {
    if (await firstOf(shape.name)) continue
    const row: Row = {}
    for (const { name, type, parent } of movingColumns(shape))
      row[name] = parent ? (await firstOf(parent))!.id! : type === 'text' ? '{}' : 2 ** 40
    await db.insertInto<string>(shape.name).values(row).execute()
  }
}

export async function storeEverything(viva: Viva) {
  const finished = await begin(viva, { questionCount: 1 })
  await finished.say(`  ${goodAnswer}\r\n第二行\u2028😀 \\u0000 \0 '"`, 'By the dashboard.')
  const report = await finished.report()
  const { packet_id: packet } = await viva.calibration.exportPacket(report.id)
  await viva.calibration.review(packet, review('Ana'))
  const open = await begin(viva, { resume: `${readSample('zh').resume}\u2028`, language: 'zh' })
  await viva.interviews.settled(open.id)
  await viva.rubrics.save({ ...defaultRubric, id: 'mine' })
  await viva.library.upload('bank.csv', bank('mutex'))

  const { openings, invitations } = viva.screening
  const opening = await openings.create(
    newOpeningSchema.parse({ job: readSample('en').job, readers: 'The team', questionCount: 1 }),
  )
  const [started, invited] = await openings.invite(opening.id, { names: ['Ada', '李雷'], days: 7 })
  await invitations.start(started!.token, readSample('en').resume)
  await viva.interviews.settled(started!.id)
  await fillTheRest(viva.storage.db as unknown as AnyTables)
  return { report, packet, openId: open.id, invited: invited! }
}

/** Every row of every table, without the numbers that a database gives them. */
export async function everythingIn({ storage }: Viva): Promise<Record<string, Row[]>> {
  const tables: Record<string, Row[]> = {}
  for (const shape of await tableShapes()) {
    const query = (storage.db as unknown as AnyTables)
      .selectFrom<string>(shape.name)
      .select(movingColumns(shape).map(({ name }) => name))
    tables[shape.name] = await shape.primaryKey.reduce((ordered, key) => ordered.orderBy(key), query).execute()
  }
  return tables
}
