// dsh-viva-team in the real web host: how long a message takes, and what each role adds to a request.
import { type Actor, call, Cast, direct } from '../tests/support/dsh-team.ts'
import type { DshWeb } from '../tests/support/dsh-web.ts'
import { createDsh } from '../tests/support/dsh.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import { type Figure, percentile } from './figure.ts'

const sessionsOnDisk = 500
const rounds = 30

/** The tools and the system prompt of the actor's latest request. */
function overheadOf({ requests }: Actor): number {
  const request = requests.at(-1)
  return Buffer.byteLength(JSON.stringify([request?.tools, request?.messages[0]]))
}

/** Both times start when the host logs the sender's tool call. */
async function timeDelivery(web: DshWeb, team: ReturnType<typeof direct>, leader: Actor, worker: Actor, text: string) {
  const asked = Promise.withResolvers<number>()
  worker.lines.push(() => {
    asked.resolve(Date.now())
    return 'Done'
  })
  leader.lines.push(call('shout', { target: 'worker', message: text }))
  await web.send(leader.id, 'Pass it on')
  const askedAt = await asked.promise
  await team.quiet()

  const timeOfLast = async ({ id }: Actor, type: string) =>
    (await web.events(id)).findLast((event) => event.type === type)?.time ?? Number.NaN
  const calledAt = await timeOfLast(leader, 'tool/call')
  return { inLog: (await timeOfLast(worker, 'user/message')) - calledAt, atModel: askedAt - calledAt }
}

export async function measure(): Promise<Figure[]> {
  const cast = new Cast()
  const model = await startScriptedModel(cast.script)
  const dsh = await createDsh(model.url)
  try {
    const web = await dsh.web()
    const team = direct(web, cast)
    const bare = await team.start('bare')
    for (let made = 1; made < sessionsOnDisk; made += 1) await web.rpc('session.fork', { sessionId: bare.id })
    await web.stop()
    await dsh.add('web', 'plugins/team')
    await dsh.configure([{ id: 'viva-team', config: { rateLimitPerMinute: 1000 } }])
    await web.restart()
    const { items } = await web.rpc<{ items: unknown[] }>('session.list')

    const leader = await team.start('leader')
    const plainBytes = overheadOf(leader) - overheadOf(bare)
    const worker = await team.hire(leader, 'worker')
    const times = []
    for (let round = 0; round < rounds; round += 1) {
      times.push(await timeDelivery(web, team, leader, worker, `Round ${round}. ${'Details. '.repeat(100)}`))
    }

    const inLog = times.map((time) => time.inLog)
    const atModel = times.map((time) => time.atModel)
    const added = (actor: Actor) => overheadOf(actor) - overheadOf(bare)
    const delivery = `Shout → in an idle worker's step, ${items.length} sessions on disk`
    return [
      { key: 'teamDeliveryMs', label: `${delivery}, median`, value: percentile(inLog, 0.5), unit: 'ms', atMost: 50 },
      { key: 'teamDeliveryP95Ms', label: `${delivery}, p95`, value: percentile(inLog, 0.95), unit: 'ms' },
      {
        key: 'teamRequestMs',
        label: "Shout → the worker's request at the model, median",
        value: percentile(atModel, 0.5),
        unit: 'ms',
      },
      { key: 'teamWorkerBytes', label: 'Added for a worker', value: added(worker), unit: 'bytes', atMost: 1500 },
      { key: 'teamLeaderBytes', label: 'Added for a leader', value: added(leader), unit: 'bytes', atMost: 5000 },
      { key: 'teamPlainBytes', label: 'Added outside a team', value: plainBytes, unit: 'bytes' },
    ]
  } finally {
    await dsh.close()
    await model.close()
  }
}
