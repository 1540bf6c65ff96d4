// A default roundtable through its tool in the real host. The model is scripted, serves any number of
// requests at once, and takes the same time over each, so turns in sequence are what the user waits for.
import { setTimeout as sleep } from 'node:timers/promises'
import { deliberation, speakerOf } from '../tests/support/deliberation.ts'
import { toolResults } from '../tests/support/dsh-web.ts'
import { createDsh } from '../tests/support/dsh.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import { percentile, type Figure } from './figure.ts'

const TURN_MS = 250
const call = { name: 'roundtable', arguments: { topic: 'Move the ledger to the new database this quarter' } }

export async function measure(): Promise<Figure[]> {
  const model = await startScriptedModel(() => 'done')
  const dsh = await createDsh(model.url)
  try {
    await dsh.add('web', 'plugins/roundtable')
    const web = await dsh.web()

    const hold = async () => {
      const script = deliberation([call])
      const counts = { calls: 0, inSequence: 0, running: 0 }
      model.script = async (request, closed) => {
        if (speakerOf(request)) {
          counts.calls += 1
          if (counts.running++ === 0) counts.inSequence += 1
          await sleep(TURN_MS)
          counts.running -= 1
        }
        return script(request, closed)
      }
      const events = await web.prompt(await web.createSession(), 'Decide')
      const [result] = toolResults(events)
      if (!result?.includes('"verdict":"proceed"')) throw new Error(`The roundtable did not finish: ${result}`)
      const timeOf = (type: string) => events.find((event) => event.type === type)?.time ?? Number.NaN
      return { ...counts, ownMs: timeOf('tool/result') - timeOf('tool/call') - counts.inSequence * TURN_MS }
    }

    const runs = [await hold(), await hold(), await hold(), await hold(), await hold()]
    const median = (field: keyof (typeof runs)[number]) =>
      percentile(
        runs.map((run) => run[field]),
        0.5,
      )
    return [
      {
        key: 'roundtableTurns',
        label: 'Turns in sequence',
        value: median('inSequence'),
        unit: 'turns',
        baseline: 21,
        atMost: 10,
      },
      { key: 'roundtableCalls', label: 'Model calls', value: median('calls'), unit: 'calls', baseline: 21 },
      { key: 'roundtableOwnMs', label: "Time beyond the model's", value: median('ownMs'), unit: 'ms' },
    ]
  } finally {
    await dsh.close()
    await model.close()
  }
}
