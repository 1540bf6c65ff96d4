// The library through the built command and the HTTP API, on made-up notes, banks and code in both languages.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { readSample } from '../src/content.ts'
import type { InterviewView } from '../src/interview/view.ts'
import { REPLY_TOKENS } from '../src/model/gateway.ts'
import { estimateTokens } from '../src/text/tokens.ts'
import { modelEnv, runViva, startApp, temporaryFolder, type App } from '../tests/support/app.ts'
import { scriptedExaminer } from '../tests/support/scripted-examiner.ts'
import { promptOf, startScriptedModel } from '../tests/support/scripted-model.ts'
import { millisecondsOf, percentile, type Figure } from './figure.ts'

const MILLION = 1_000_000
const CONTEXT_TOKENS = 4096

let seed = 1
const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
/** Ranks fall off as words do in real text: the chance of one is about inverse to it. */
const rank = (most: number): number => Math.floor(most ** random()) - 1
const times = (count: number, make: () => string): string[] => Array.from({ length: count }, make)

const jobWords = readSample('en').job.match(/[a-z]{4,}/gi) ?? []
const word = (at = rank(40_000)): string => jobWords[at - 30] ?? `term${at.toString(36)}`
const english = (words: number): string => times(words, word).join(' ')
const chinese = (characters: number): string =>
  times(characters, () => String.fromCharCode(0x4e00 + rank(3500))).join('')

const makers = [
  ['md', () => `## ${english(3)}\n\n${times(6, () => english(14)).join('. ')}.\n`],
  ['md', () => `## ${chinese(6)}\n\n${times(8, () => chinese(22)).join('。')}。\n`],
  ['csv', () => `How does ${english(8)}?,${english(14)}. ${english(14)}.\n${chinese(16)}？,${chinese(60)}`],
  ['ts', () => `function ${word()}(a) {\n${times(6, () => `  if (a.${word()}) ${word()}(${word()})`).join('\n')}\n}\n`],
] as const

/** Files of about 2,000 tokens. Code has a folder of its own, as a repository does. */
function makeFolders(tokens: number): string[] {
  const root = temporaryFolder()
  const [notes, code] = [join(root, 'notes'), join(root, 'code')]
  for (const folder of [notes, code]) mkdirSync(folder)
  for (let written = 0, count = 0; written < tokens;) {
    for (const [extension, make] of makers) {
      let text = extension === 'csv' ? 'question,answer\n' : ''
      while (estimateTokens(text) < 2000) text += `${make()}\n`
      writeFileSync(join(extension === 'ts' ? code : notes, `${count++}.${extension}`), text)
      written += estimateTokens(text)
    }
  }
  return [notes, code]
}

async function command(home: string, ...args: string[]): Promise<void> {
  const { status, stderr } = await runViva(['library', ...args], { VIVA_HOME: home })
  if (status !== 0) throw new Error(stderr)
}

async function ask(app: App, method: string, path: string, body?: unknown): Promise<string> {
  const response = await app.api(method, path, body)
  const text = await response.text()
  if (!response.ok || text.includes('event: problem')) throw new Error(text)
  return text
}

/** Imports while another client keeps asking the server for something. */
async function importThroughApi(app: App, folders: string[]) {
  const waits: number[] = []
  const megabytes: number[] = []
  const done = new AbortController()
  const watching = (async () => {
    while (!done.signal.aborted) {
      waits.push(await millisecondsOf(() => ask(app, 'GET', 'interviews')))
      if (waits.length % 5 === 1)
        megabytes.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(app.pid)])) / 1024)
      await sleep(50)
    }
  })()
  const milliseconds = await millisecondsOf(async () => {
    for (const path of folders) await ask(app, 'POST', 'library', { path })
  }).finally(() => done.abort())
  await watching
  return { seconds: milliseconds / 1000, wait: percentile(waits, 0.95), megabytes: Math.max(...megabytes) }
}

async function searchTimes(app: App): Promise<number[]> {
  const samples: number[] = []
  for (let index = 0; index < 200; index++) {
    const length = index % 10 < 2 ? 100 : 8
    const q = index % 2 === 0 ? english(length) : chinese(length * 2)
    samples.push(await millisecondsOf(() => ask(app, 'GET', `library/search?budget=1500&q=${encodeURIComponent(q)}`)))
  }
  return samples
}

/** Starts an interview and waits for its first question. */
async function firstQuestion(app: App, examiner: string): Promise<void> {
  let view = JSON.parse(await ask(app, 'POST', 'interviews', { ...readSample('en'), examiner })) as InterviewView
  while (view.waitingFor === 'interviewer')
    view = JSON.parse(await ask(app, 'GET', `interviews/${view.id}`)) as InterviewView
}

async function medianStart(app: App): Promise<number> {
  const samples: number[] = []
  for (let index = 0; index < 7; index++) samples.push(await millisecondsOf(() => firstQuestion(app, 'builtin')))
  return percentile(samples, 0.5)
}

async function longestPrompt(home: string): Promise<number> {
  const model = await startScriptedModel(scriptedExaminer())
  const answers = join(temporaryFolder(), 'answers.json')
  writeFileSync(answers, JSON.stringify(times(12, () => `${english(60)}.`)))
  await runViva(['interview', '--sample', 'en', '--answers', answers], { VIVA_HOME: home, ...modelEnv(model) })
  await model.close()
  const prompts = model.requests.map(promptOf)
  if (!prompts.some((prompt) => prompt.includes('\nL1 '))) throw new Error('No prompt drew on the library.')
  return Math.max(...prompts.map(estimateTokens))
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = []
  const add = (key: string, label: string, value: number, unit: string, atMost?: number): void => {
    figures.push({ key: `library${key}`, label, value, unit, atMost })
  }
  const folders = makeFolders(MILLION)
  const home = temporaryFolder()
  const secondsOf = async (...args: string[]) => (await millisecondsOf(() => command(home, ...args))) / 1000
  add('ImportSeconds', '1M tokens: add, command', await secondsOf('add', ...folders), 's', 10)
  add('UnchangedSeconds', '1M tokens: add again, unchanged', await secondsOf('add', ...folders), 's')
  add('PromptTokens', '1M tokens: longest prompt', await longestPrompt(home), 'tokens', CONTEXT_TOKENS - REPLY_TOKENS)
  add('RemoveSeconds', '1M tokens: remove', await secondsOf('remove', ...folders), 's')

  const app = await startApp()
  try {
    add('EmptyStartMs', 'Empty: built-in first question', await medianStart(app), 'ms')
    const { seconds, wait, megabytes } = await importThroughApi(app, folders)
    add('ApiImportSeconds', '1M tokens: add, API', seconds, 's', 10)
    add('WaitMs', '1M tokens: other requests meanwhile, p95', wait, 'ms')
    add('Megabytes', '1M tokens: server memory, sampled peak', megabytes, 'MB', 500)
    add('SearchMs', '1M tokens: search, API, p95', percentile(await searchTimes(app), 0.95), 'ms', 50)
    add('StartMs', '1M tokens: built-in first question', await medianStart(app), 'ms')
  } finally {
    await app.stop()
  }
  add('LargeImportSeconds', '10M tokens: add, command', await secondsOf('add', ...makeFolders(10 * MILLION)), 's', 100)
  return figures
}
