// dsh-viva-team in the real web host: how long a message takes, and what each role adds to a request.
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { type Actor, call, Cast, direct } from '../tests/support/dsh-team.ts'
import type { DshWeb } from '../tests/support/dsh-web.ts'
import { createDsh } from '../tests/support/dsh.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import { type Figure, percentile } from './figure.ts'

const sessionsOnDisk = 500
const rounds = 30

/** Far quicker than making them through the host. A log is a run of Zstandard frames, the first holding its id. */
function multiplySession(home: string, id: string): void {
  const [file = ''] = globSync(join(home, 'sessions/*', id, '*.zstd'))
  const log = readFileSync(file)
  const frameStart = log.subarray(0, 4)
  const events = log.subarray(log.indexOf(frameStart, 1))
  const header = zstdDecompressSync(log.subarray(0, -events.length)).toString()
  for (let made = 1; made < sessionsOnDisk; made += 1) {
    const copyId = `session-${crypto.randomUUID()}`
    const copy = file.replace(id, copyId)
    mkdirSync(dirname(copy))
    writeFileSync(copy, Buffer.concat([zstdCompressSync(header.replace(id, copyId)), events]))
  }
}

/** The tools and the system prompt of the actor's latest request. */
function overheadOf({ requests }: Actor): number {
  const request = requests.at(-1)
  return Buffer.byteLength(JSON.stringify([request?.tools, request?.messages[0]]))
}

/** Times come from the host's own log. A message that the user types shows what the host takes without the plugin's mail. */
async function timeRound(web: DshWeb, team: ReturnType<typeof direct>, leader: Actor, worker: Actor, text: string) {
  async function untilWorkerAnswers(sessionId: string) {
    const asked = Promise.withResolvers<void>()
    worker.lines.push(() => {
      asked.resolve()
      return 'Done'
    })
    await web.send(sessionId, text)
    await asked.promise
    await team.quiet()
  }
  const timeOfLast = async ({ id }: Actor, type: string) =>
    (await web.events(id)).findLast((event) => event.type === type)?.time ?? Number.NaN

  leader.lines.push(call('shout', { target: 'worker', message: text }))
  await untilWorkerAnswers(leader.id)
  const calledAt = await timeOfLast(leader, 'tool/call')
  const woken = (await timeOfLast(worker, 'turn/start')) - calledAt
  const read = (await timeOfLast(worker, 'user/message')) - calledAt

  await untilWorkerAnswers(worker.id)
  const typed = (await timeOfLast(worker, 'user/message')) - (await timeOfLast(worker, 'turn/start'))
  return { woken, read, typed }
}

export async function measure(): Promise<Figure[]> {
  const cast = new Cast()
  const model = await startScriptedModel(cast.script)
  const dsh = await createDsh(model.url)
  try {
    const web = await dsh.web()
    const team = direct(web, cast)
    const bare = await team.start('bare')
    await web.stop()
    multiplySession(dsh.home, bare.id)
    await dsh.add('web', 'plugins/team')
    await dsh.configure([{ id: 'viva-team', config: { rateLimitPerMinute: 1000 } }])
    await web.restart()
    const { items } = await web.rpc<{ items: unknown[] }>('session.list')

    const added = (actor: Actor) => overheadOf(actor) - overheadOf(bare)
    const leader = await team.start('leader')
    const plainBytes = added(leader)
    const worker = await team.hire(leader, 'worker')
    const times: Awaited<ReturnType<typeof timeRound>>[] = []
    for (let round = 0; round < rounds; round += 1) {
      times.push(await timeRound(web, team, leader, worker, `Round ${round}. ${'Details. '.repeat(100)}`))
    }

    const median = (part: 'woken' | 'read' | 'typed') => ({
      value: percentile(
        times.map((time) => time[part]),
        0.5,
      ),
      unit: 'ms',
    })
    const delivery = `Shout → read by an idle worker, ${items.length} sessions on disk`
    return [
      { key: 'teamDeliveryMs', label: delivery, ...median('read'), atMost: 50 },
      { key: 'teamWakeMs', label: "Shout → on disk, and the worker's turn started", ...median('woken') },
      { key: 'hostStepMs', label: 'DSH alone: turn started → a typed message read', ...median('typed') },
      { key: 'teamWorkerBytes', label: 'Added for a worker', value: added(worker), unit: 'bytes', atMost: 1500 },
      { key: 'teamLeaderBytes', label: 'Added for a leader', value: added(leader), unit: 'bytes', atMost: 5000 },
      { key: 'teamPlainBytes', label: 'Added outside a team', value: plainBytes, unit: 'bytes' },
    ]
  } finally {
    await dsh.close()
    await model.close()
  }
}
