// What the plugins cost DSH: the bytes that the interview tools add to each request, and the time added to its boot.
import { bundleFolders } from '../tests/support/dsh-install.ts'
import { createDsh, type Dsh } from '../tests/support/dsh.ts'
import { startScriptedModel, type ScriptedModel } from '../tests/support/scripted-model.ts'
import { percentile, type Figure } from './figure.ts'

const BOOTS = 9

/** Has the host print its processor time when it is told to stop. That varies far less than the clock on a busy machine. */
const printsCpuTime = `process.once('SIGTERM', () => {
  const { user, system } = process.cpuUsage()
  console.error('cpu ms:', String((user + system) / 1000))
})`

async function boot(dsh: Dsh) {
  const started = performance.now()
  const web = await dsh.web({
    NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(printsCpuTime)}`,
    // A user's host has no compile cache.
    NODE_DISABLE_COMPILE_CACHE: '1',
  })
  const clock = performance.now() - started
  await web.stop()
  return { clock, cpu: Number(/cpu ms: ([\d.]+)/.exec(web.output())?.[1]) }
}

async function toolBytes(dsh: Dsh, model: ScriptedModel): Promise<number> {
  const web = await dsh.web()
  await web.prompt(await web.createSession(), 'Hello')
  await web.stop()
  return Buffer.byteLength(JSON.stringify(model.requests.at(-1)?.tools))
}

export async function measure(): Promise<Figure[]> {
  const model = await startScriptedModel(() => 'Hello')
  const [bare, full] = await Promise.all([createDsh(model.url), createDsh(model.url)])
  try {
    await full.add('web', '.')
    const bytes = (await toolBytes(full, model)) - (await toolBytes(bare, model))
    await full.add('web', ...bundleFolders().filter((folder) => folder !== '.'))

    // Each pair boots together, so that both meet the same load.
    const pairs: [Awaited<ReturnType<typeof boot>>, Awaited<ReturnType<typeof boot>>][] = []
    for (let round = 0; round < BOOTS; round++) pairs.push(await Promise.all([boot(bare), boot(full)]))
    const median = (read: (pair: (typeof pairs)[number]) => number) => percentile(pairs.map(read), 0.5)
    const plugins = `${bundleFolders().length} plugins`
    return [
      {
        key: 'dshToolBytes',
        label: "Interview tools' schemas",
        value: bytes,
        unit: 'bytes',
        baseline: 21_321,
        atMost: 4000,
      },
      { key: 'dshBootMs', label: "DSH's boot alone", value: median(([alone]) => alone.clock), unit: 'ms' },
      {
        key: 'dshBootAddedMs',
        label: `Boot time added by ${plugins}`,
        value: median(([alone, all]) => all.clock - alone.clock),
        unit: 'ms',
        atMost: 150,
      },
      {
        key: 'dshBootAddedCpuMs',
        label: `Processor time added by ${plugins}`,
        value: median(([alone, all]) => all.cpu - alone.cpu),
        unit: 'ms',
      },
    ]
  } finally {
    await Promise.all([bare.close(), full.close(), model.close()])
  }
}
