import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { filesHolding, temporaryFolder } from '../../tests/support/app.ts'
import { begin, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { openOpening } from '../../tests/support/screening.ts'
import { bank, everythingIn, review, storeEverything } from '../../tests/support/stored.ts'
import { packagePath } from '../package-root.ts'
import { defaultRubric } from '../scoring/default-rubric.ts'
import { readFolder } from '../screening/folder/read-folder.ts'
import { screenFolder } from '../screening/folder/screen-folder.ts'
import { tableShapes } from '../store/schema.ts'
import { writeLines } from './format.ts'
import { exportAll, importAll } from './transfer.ts'

async function exported(viva) {
  let file = ''
  await exportAll(viva, async (lines) => void (file = await text(lines)))
  return file
}
const importInto = (viva, bytes) => importAll(viva, Readable.from([Buffer.from(bytes)]))
const move = async (from, to) => importInto(to, await exported(from))
const total = ({ tables }, outcome) => Object.values(tables).reduce((sum, tally) => sum + tally[outcome], 0)
const answer = async ({ interviews }, id, said) => {
  await interviews.act(id, { type: 'answer', text: said, position: (await interviews.turnOver(id)).position })
  await interviews.settled(id)
}
const answersIn = async ({ interviews }) => {
  const views = await Promise.all((await interviews.list({ limit: 10 })).map(({ id }) => interviews.view(id)))
  const saidIn = ({ questions }) => questions.flatMap(({ turns }) => turns).filter(({ role }) => role === 'candidate')
  return views
    .map((view) =>
      saidIn(view)
        .map((turn) => turn.text)
        .join(' '),
    )
    .toSorted((a, b) => a.localeCompare(b))
}

async function screen({ screening }, folder, said) {
  writeFileSync(join(folder, 'ada.txt'), `Q: Tell me about a time when you fixed an outage.\nA: ${said}`)
  const terms = { ...(await readFolder(folder, [])), job: 'Engineer', rubric: defaultRubric }
  return screenFolder(screening.parts, terms, new AbortController().signal, () => {})
}

test('the tables that move are those that the code declares', async () => {
  const declared = readFileSync(packagePath('src/store/tables.ts'), 'utf8').match(/(?<=^ {2})\w+(?=: )/gm)
  expect(new Set((await tableShapes()).map(({ name }) => name))).toEqual(new Set(declared))
})

test('every row moves and still works, beside what was there, and a second import adds nothing', async () => {
  const { viva: from } = await openScriptedEngine()
  const { report, packet, invited } = await storeEverything(from)
  const { viva: to } = await openScriptedEngine()
  const own = await (await begin(to)).report()
  await to.library.upload('own.csv', bank('semaphore'))
  const [theirs, before] = [await everythingIn(from), await everythingIn(to)]

  const first = await move(from, to)
  const after = await everythingIn(to)
  for (const [table, rows] of Object.entries(theirs)) {
    expect(rows.length, table).toBeGreaterThan(0)
    expect(after[table], table).toHaveLength(rows.length + before[table].length)
    expect(after[table], table).toEqual(expect.arrayContaining([...rows, ...before[table]]))
  }
  expect([await to.interviews.report(report.id), await to.interviews.report(own.id)]).toEqual([report, own])
  expect(await to.interviews.calls(report.id)).toEqual(await from.interviews.calls(report.id))
  expect((await to.library.search('mutex')).map(({ source }) => source)).toEqual(['bank.csv:2'])
  expect(await to.calibration.review(packet, review('Ben'))).toBe(2)
  await to.screening.invitations.check(invited.token)

  const second = await move(from, to)
  expect(['added', 'updated', 'kept', 'unchanged'].map((outcome) => total(second, outcome))).toEqual([
    0,
    0,
    0,
    total(first, 'added'),
  ])
  await to.library.upload('later.csv', bank('spinlock'))
  expect(await to.library.search('spinlock')).toHaveLength(1)
})

test('an interview that went further elsewhere is brought up to date, never back, and kept twice if both went on', async () => {
  const [laptop, desktop] = [await openEngine(), await openEngine()]
  const { id } = await begin(laptop)
  await answer(laptop, id, 'One.')
  const old = await exported(laptop)
  await importInto(desktop, old)
  await answer(desktop, id, 'Two.')
  expect((await move(desktop, laptop)).tables.interviews).toMatchObject({ added: 0, updated: 1 })
  await importInto(laptop, old)
  expect(await answersIn(laptop)).toEqual(['One. Two.'])

  await answer(laptop, id, 'Here.')
  await answer(desktop, id, 'There.')
  await move(desktop, laptop)
  await answer(desktop, id, 'More.')
  for (const _ of ['once', 'again']) await move(desktop, laptop)
  expect(await answersIn(laptop)).toEqual(['One. Two. Here.', 'One. Two. There. More.'])
})

test('namesakes are both kept, and a packet made on both sides gathers the ratings and the reveal', async () => {
  const [one, other] = [await openEngine(), await openEngine()]
  const candidate = await begin(one)
  await candidate.say('I added an index, and p99 dropped from 850 ms to 220 ms.')
  const { id } = await candidate.report()
  await move(one, other)
  for (const [viva, name] of [
    [one, 'mutex'],
    [other, 'semaphore'],
  ]) {
    await viva.rubrics.save({ ...defaultRubric, id: 'mine', version: name })
    await viva.library.upload('bank.csv', bank(name))
    await viva.calibration.review((await viva.calibration.exportPacket(id)).packet_id, review(name))
  }
  await other.calibration.reveal((await other.calibration.packets())[0].packet_id)

  for (const _ of ['once', 'again']) await move(other, one)
  const own = (await one.rubrics.list()).filter(({ isShipped }) => !isShipped)
  expect(own).toMatchObject([
    { id: 'mine', version: 'mutex' },
    { id: expect.stringMatching(/^mine-/), version: 'semaphore' },
  ])
  expect(await one.library.search('mutex semaphore')).toHaveLength(2)
  expect(await one.calibration.packets()).toMatchObject([{ review_count: 2, revealed: true }])
})

test('a candidate whose time is up is not brought back, and one who is not yet shown stays hidden', async () => {
  const [from, to] = [await openEngine(), await openEngine()]
  const { opening, interview } = await openOpening(from)
  const [gone] = [
    await interview('Namemarker', ['Answermarker.', 'The plan.']),
    await interview('Bo', ['A lock.', 'The plan.']),
  ]
  await from.screening.parts.candidates.update({ id: gone.id, erase_at: '2020-01-01T00:00:00.000Z' })
  await importInto(to, await exported(from))
  expect(['Namemarker', 'Answermarker'].flatMap((marker) => filesHolding(to.home.path, marker))).toEqual([])
  expect((await to.screening.comparisons.get(opening.id)).candidates).toMatchObject([
    { name: 'Bo', status: 'complete', isRevealed: false, score: null },
  ])
})

test.each(['moved', 'screened on each side'])(
  'ratings of other answers stay out of a transcript that was %s',
  async (way) => {
    const [from, to] = [await openEngine(), await openEngine()]
    const folder = temporaryFolder()
    const rowsIn = async ({ screening }) => (await screening.comparisons.get(opening)).candidates
    const opening = await screen(to, folder, 'First I read the logs, then I restarted it.')
    if (way === 'moved') await move(to, from)
    await screen(from, folder, 'I added an index, and p99 dropped from 850 ms to 220 ms.')
    const [{ id }] = await rowsIn(from)
    await from.screening.reviews.rate(opening, id, review('Ana'))
    await from.screening.reviews.decide(opening, id, { reviewer: 'Ana', band: 'mixed', reason: 'The index.' })

    const before = [await rowsIn(to), await everythingIn(to)]
    expect(total(await move(from, to), 'kept')).toBeGreaterThan(0)
    expect([await rowsIn(to), await everythingIn(to)]).toEqual(before)
  },
)

test.each([[['Ben']], [[]]])(
  'a transcript screened on each side keeps the ratings of both (here: %j)',
  async (raters) => {
    const [from, to] = [await openEngine(), await openEngine()]
    const folder = temporaryFolder()
    for (const [viva, names] of [
      [from, ['Ana']],
      [to, raters],
    ]) {
      const opening = await screen(viva, folder, 'I added an index, and p99 dropped from 850 ms to 220 ms.')
      const [{ id }] = (await viva.screening.comparisons.get(opening)).candidates
      for (const name of names)
        await viva.calibration.review(await viva.screening.reviews.packet(opening, id), review(name))
      if (viva === from) await viva.screening.reviews.reveal(opening)
    }
    for (const _ of ['once', 'again']) await move(from, to)
    const { interviews } = await everythingIn(to)
    expect(interviews).toHaveLength(1)
    expect(await to.calibration.packets()).toMatchObject([
      { interview_id: interviews[0].id, review_count: raters.length + 1, revealed: true },
    ])
  },
)

test("an id that is not Viva's own is refused, since it would name a folder", async () => {
  const [from, to] = [await openEngine(), await openEngine()]
  const { id } = await (await openOpening(from)).invite('Ada')
  const own = await begin(from)
  for (const real of [id, own.id]) {
    const lines = (await exported(from)).replaceAll(real, 'some/folder').trim().split('\n').slice(1, -1)
    const file = await text(writeLines({ model: null }, Readable.from(lines.map((line) => JSON.parse(line)))))
    await expect(importInto(to, file)).rejects.toMatchObject({ code: 'damaged-export' })
  }
})

test('the choice of model moves, but never its key or a consent, and never over another choice', async () => {
  const [from, to] = [await openEngine(), await openEngine()]
  const model = { preset: 'custom', url: 'https://models.example/v1?key=SECRET', model: 'big', roleModels: {} }
  await from.models.choose({ ...model, apiKey: 'SECRET' })
  await from.models.settings.setAgreed('models.example', true)
  const file = await exported(from)
  expect(file).not.toContain('SECRET')
  await importInto(to, file)
  expect(to.models.view()).toMatchObject({ model: { model: 'big', hasKey: false }, needsConsent: ['models.example'] })
  await to.models.choose({ ...model, model: 'small' })
  await importInto(to, file)
  expect(to.models.view().model.model).toBe('small')
})

test('a file that is cut short or altered anywhere is refused, and changes nothing', async () => {
  const { viva: from } = await openScriptedEngine()
  await storeEverything(from)
  const file = Buffer.from(await exported(from))
  const to = await openEngine()
  const empty = await everythingIn(to)
  const damage = fc.record({
    isPacked: fc.boolean(),
    isCut: fc.boolean(),
    share: fc.noBias(fc.integer({ min: 1, max: 999 })),
  })
  await fc.assert(
    fc.asyncProperty(damage, async ({ isPacked, isCut, share }) => {
      const bytes = isPacked ? gzipSync(file) : Buffer.from(file)
      const at = Math.max(10, Math.floor((bytes.length * share) / 1000))
      bytes[at] ^= 1
      await expect(importInto(to, isCut ? bytes.subarray(0, at) : bytes)).rejects.toMatchObject({
        code: expect.stringMatching(/^(?:damaged-export|not-an-export|later-version)$/),
      })
    }),
    { numRuns: 30 },
  )
  await expect(importInto(to, Buffer.concat([file, file]))).rejects.toMatchObject({ code: 'damaged-export' })
  expect(await everythingIn(to)).toEqual(empty)
  expect(await to.library.search('mutex')).toEqual([])
})

test('a file is read however it was saved again, and another kind or a later format is named as such', async () => {
  const [from, to] = [await openEngine(), await openEngine()]
  await (await begin(from, { language: 'zh' })).report()
  const file = await exported(from)
  const windows = `\uFEFF${file.replaceAll('\n', '\r\n')}\r\n`
  for (const bytes of [gzipSync(file), windows, Buffer.from(windows, 'utf16le'), file.trimEnd()]) {
    await importInto(to, bytes)
    expect(await everythingIn(to)).toEqual(await everythingIn(from))
  }
  for (const [bytes, code] of [
    ['', 'not-an-export'],
    [bank('mutex'), 'not-an-export'],
    [gzipSync(Buffer.alloc(10_000_000)), 'not-an-export'],
    [file.replace('"version":1', '"version":2'), 'later-version'],
    [file.replace('"migrations":[', '"migrations":["999-later",'), 'later-version'],
  ])
    await expect(importInto(to, bytes)).rejects.toMatchObject({ code })
})
