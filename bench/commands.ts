// What a user waits for at the command line, and on the first page.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { readBank } from '../src/examiner/builtin/bank.ts'
import { packagePath } from '../src/package-root.ts'
import { runViva, startApp, temporaryFolder } from '../tests/support/app.ts'
import { launchChromium } from '../tests/support/chromium.ts'
import { medianMilliseconds, type Figure } from './figure.ts'

const command =
  (...args: string[]) =>
  async (): Promise<void> => {
    const { status, stderr } = await runViva(args)
    if (status !== 0) throw new Error(stderr)
  }

/** Bank questions in both languages, each answered with some of its own key points. */
function transcriptFile(count: number): string {
  const entries = readBank().flatMap(({ en, zh }) => [en, zh])
  const questions = Array.from({ length: count }, (_, index) => {
    const { question = '', keyPoints = [] } = entries[index % entries.length] ?? {}
    const points = keyPoints.map(({ text }) => `${text}.`)
    return { question, reference: points.join(' '), answer: `${points.slice(index % 3).join(' ')} (${index})` }
  })
  const path = join(temporaryFolder(), 'transcript.json')
  writeFileSync(path, JSON.stringify({ questions }))
  return path
}

/** Every script that Chromium fetches to show the first page. */
async function firstPageKilobytes(): Promise<number> {
  const app = await startApp()
  const browser = await launchChromium()
  const page = await browser.newPage()
  const scripts = new Set<string>()
  page.on('request', (request) => scripts.add(new URL(request.url()).pathname))
  await page.goto(app.link, { waitUntil: 'networkidle' })
  await Promise.all([browser.close(), app.stop()])
  const files = [...scripts]
    .filter((path) => path.endsWith('.js'))
    .map((path) => readFileSync(packagePath(`dist/web${path}`)))
  return files.reduce((total, file) => total + gzipSync(file).length, 0) / 1000
}

export async function measure(): Promise<Figure[]> {
  const serve = async (): Promise<() => Promise<void>> => {
    const app = await startApp()
    return () => app.stop()
  }
  const score = (count: number) => command('score', transcriptFile(count), '--json')
  return [
    {
      key: 'helpMs',
      label: 'viva --help',
      value: await medianMilliseconds(9, command('--help')),
      unit: 'ms',
      atMost: 150,
    },
    {
      key: 'serverReadyMs',
      label: 'viva serve, until ready',
      value: await medianMilliseconds(7, serve),
      unit: 'ms',
      atMost: 1000,
    },
    { key: 'listMs', label: 'viva list', value: await medianMilliseconds(5, command('list')), unit: 'ms' },
    { key: 'score7Ms', label: 'viva score, 7 answers', value: await medianMilliseconds(5, score(7)), unit: 'ms' },
    {
      key: 'score2000Ms',
      label: 'viva score, 2,000 answers',
      value: await medianMilliseconds(3, score(2000)),
      unit: 'ms',
      atMost: 5000,
    },
    {
      key: 'firstPageKb',
      label: 'First page, gzipped script',
      value: await firstPageKilobytes(),
      unit: 'kB',
      atMost: 200,
    },
  ]
}
