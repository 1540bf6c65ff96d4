import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { afterTurn, collectMail, drop } from './delivery.ts'
import { post, writeLetter } from './letters.ts'
import { appoint, ensureMember } from './roster.ts'
import { Store } from './store.ts'

const folder = mkdtempSync(join(tmpdir(), 'viva-team-'))
afterAll(() => rmSync(folder, { recursive: true }))

const party = (id) => ({ id, title: id })
const order = (teams, from, to, text, more = {}) =>
  teams.store.update((draft) => post(draft, { ...writeLetter('message', party(from), party(to), text), ...more }))

/** A conversation whose log reaches the disk only when it is saved. */
function conversation(id) {
  const self = {
    id,
    log: [],
    saved: 0,
    end: 'finished',
    isRunning: () => false,
    wake() {},
    hasMessage: (message) => self.log.some((entry) => entry.id === message),
    lastTurn: () => ({ end: self.end, text: `${id} says so`, lastStepAt: 0 }),
    save: async () => void (self.saved = self.log.length),
  }
  return self
}

function open(file = join(folder, crypto.randomUUID())) {
  return { file, store: new Store(file), host: { archived: () => [], open: async (id) => conversation(id) } }
}

async function step(teams, reader, startsTurn = true) {
  const batch = await collectMail(teams, reader, { startsTurn, userSpoke: false })
  if (batch) reader.log.push(batch)
}

test('each letter arrives once and in order, wherever a crash falls', async () => {
  const move = fc.constantFrom('send', 'send', 'step', 'step abandoned', 'save', 'idle', 'crash')
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 25, size: 'max' }), async (moves) => {
      let teams = open()
      const reader = conversation('worker')
      const sent = []
      for (const next of moves) {
        if (next === 'send') order(teams, 'leader', 'worker', `note ${sent.push(`note ${sent.length + 1}`)}`)
        if (next === 'step') await step(teams, reader)
        if (next === 'step abandoned') await collectMail(teams, reader, { startsTurn: true, userSpoke: false })
        if (next === 'save') await reader.save()
        if (next === 'idle') await afterTurn(teams, reader)
        if (next === 'crash') {
          reader.log.length = reader.saved
          teams = open(teams.file)
        }
      }
      await step(teams, reader)
      await afterTurn(teams, reader)
      expect(reader.log.flatMap(({ text }) => text.match(/note \d+/g))).toEqual(sent)
      expect(teams.store.state.mail).toEqual([])
    }),
    { numRuns: 60 },
  )
})

function threeTiers() {
  const teams = open()
  teams.store.update((draft) => {
    ensureMember(draft, { id: 'leader', title: 'leader', language: 'en' })
    appoint(draft, { ...party('manager'), role: 'manager', superior: 'leader' }, false)
    appoint(draft, { ...party('worker'), role: 'worker', superior: 'manager' }, false)
  })
  return teams
}

test("an archived member's unread mail goes up to its superior, or back to its sender", () => {
  const teams = threeTiers()
  order(teams, 'worker', 'manager', 'Finished. Here it is', { kind: 'report' })
  order(teams, 'peer', 'manager', 'Mind the schema')
  order(teams, 'leader', 'manager', 'Never mind')
  drop(teams, 'manager', 'leader')
  expect(teams.store.state.mail.map(({ to, text }) => [to, text])).toEqual([
    ['leader', 'Finished. Here it is'],
    ['peer', 'Archived before it read this: Mind the schema'],
  ])
})

test("a manager reports after its worker's failure, though the worker has unread mail", async () => {
  const teams = threeTiers()
  const [manager, worker] = [conversation('manager'), conversation('worker')]
  const toLeader = () => teams.store.state.mail.filter(({ to }) => to === 'leader').map(({ text }) => text)

  order(teams, 'leader', 'manager', 'Get it done')
  await step(teams, manager)
  order(teams, 'manager', 'worker', 'Do it')
  await afterTurn(teams, manager)
  expect(toLeader()).toEqual([])

  await step(teams, worker)
  order(teams, 'manager', 'worker', 'And then this', { afterTurn: true })
  worker.end = 'failed'
  await afterTurn(teams, worker)
  await step(teams, manager)
  await afterTurn(teams, manager)
  await afterTurn(teams, manager)
  expect(toLeader()).toEqual(['Finished. manager says so'])
})
