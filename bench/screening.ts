// `viva screen` and the comparison page, with 200 and 2,000 candidates of five answers each. The model answers at
// once, so these are Viva's own times.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Browser } from 'playwright-core'
import { readSample } from '../src/content.ts'
import type { Comparison } from '../src/screening/views.ts'
import { modelEnv, runViva, startApp, temporaryFolder } from '../tests/support/app.ts'
import { launchChromium } from '../tests/support/chromium.ts'
import { scriptedExaminer } from '../tests/support/scripted-examiner.ts'
import { startScriptedModel } from '../tests/support/scripted-model.ts'
import { percentile, type Figure } from './figure.ts'

const subjects = ['cache stampedes', 'slow queries', 'message backlogs', 'failed releases', 'noisy alerts']
const RUNS = 5

function transcript(candidate: number): string {
  const exchanges = subjects.map((subject, index) => {
    const figure = 100 + candidate * subjects.length + index
    return `Q: How do you deal with ${subject}?
Reference: Measure first; find the cause; fix it and check the result.
A: First I measure how often ${subject} happen, which was ${figure} times a day in our case. Then I find the cause in the ${figure} traces that we keep for each service. After the fix I check the result, and p99 fell by ${figure} ms.`
  })
  return exchanges.join('\n\n')
}

async function milliseconds(run: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await run()
  return performance.now() - started
}

async function median(run: () => Promise<unknown>): Promise<number> {
  const times: number[] = []
  while (times.length < RUNS) times.push(await milliseconds(run))
  return percentile(times, 0.5)
}

/** Runs the command, which reports its own use of the machine as it exits. */
async function screen(folder: string, env: NodeJS.ProcessEnv) {
  const probe = join(temporaryFolder(), 'usage.mjs')
  const save = `fs.writeFileSync(${JSON.stringify(`${probe}.json`)}, JSON.stringify(process.resourceUsage()))`
  writeFileSync(probe, `import fs from 'node:fs'; process.on('exit', () => ${save})`)
  const started = performance.now()
  const { stdout } = await runViva(['screen', folder, '--job', join(folder, 'job.txt'), '--json'], {
    ...env,
    NODE_OPTIONS: `--import=${pathToFileURL(probe).href}`,
  })
  const seconds = (performance.now() - started) / 1000
  const usage = JSON.parse(readFileSync(`${probe}.json`, 'utf8')) as NodeJS.ResourceUsage
  const { opening, candidates } = JSON.parse(stdout) as Comparison
  if (candidates.some(({ score }) => score === null)) throw new Error('Some transcripts were not scored.')
  return {
    id: opening.id,
    seconds,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  }
}

async function served(home: string, id: string, count: number, browser: Browser) {
  const app = await startApp({ home })
  const page = await browser.newPage({ locale: 'en-GB' })
  const fetched = (path: string) => async () => (await app.api('GET', `openings/${id}${path}`)).text()
  try {
    return {
      api: await median(fetched('')),
      csv: await median(fetched('/candidates.csv')),
      page: await median(async () => {
        await page.goto('about:blank')
        await page.goto(`${app.link}#/openings/${id}`)
        await page.getByText(`Candidates (${count})`).waitFor()
      }),
      erase: await milliseconds(() => app.api('DELETE', `openings/${id}`)),
    }
  } finally {
    await page.close()
    await app.stop()
  }
}

async function measureWith(count: number, browser: Browser): Promise<Figure[]> {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'job.txt'), readSample('en').job)
  for (let index = 0; index < count; index++) writeFileSync(join(folder, `candidate-${index}.txt`), transcript(index))
  const model = await startScriptedModel(scriptedExaminer())
  const env = { VIVA_HOME: temporaryFolder(), ...modelEnv(model) }
  try {
    const builtin = await screen(folder, {})
    const first = await screen(folder, env)
    const calls = model.requests.length
    const again = await screen(folder, env)
    const { api, csv, page, erase } = await served(env.VIVA_HOME, first.id, count, browser)
    const figures: [key: string, label: string, value: number, unit: string][] = [
      ['screenBuiltinSeconds', 'screen, built-in', builtin.seconds, 's'],
      ['screenBuiltinCpuSeconds', 'screen, built-in, CPU', builtin.cpu, 's'],
      ['screenSeconds', 'screen, instant model', first.seconds, 's'],
      ['screenCpuSeconds', 'screen, instant model, CPU', first.cpu, 's'],
      ['screenMegabytes', 'screen, peak memory', first.megabytes, 'MB'],
      ['screenCalls', 'screen, model calls', calls, ''],
      ['rescreenSeconds', 'screen again', again.seconds, 's'],
      ['rescreenCalls', 'screen again, model calls', model.requests.length - calls, ''],
      ['comparisonMilliseconds', 'comparison, API', api, 'ms'],
      ['comparisonPageMilliseconds', 'comparison, page shown', page, 'ms'],
      ['csvMilliseconds', 'CSV', csv, 'ms'],
      ['eraseMilliseconds', 'erase the opening', erase, 'ms'],
    ]
    return figures.map(([key, label, value, unit]) => ({
      key: `${key}${count}`,
      label: `${count}: ${label}`,
      value,
      unit,
    }))
  } finally {
    await model.close()
  }
}

export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium()
  try {
    return [...(await measureWith(200, browser)), ...(await measureWith(2000, browser))]
  } finally {
    await browser.close()
  }
}
