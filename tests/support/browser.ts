// The web app in Chromium, on the real server.
import axe from 'axe-core'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { startApp, type App } from './app.ts'
import { launchChromium } from './chromium.ts'
import { scriptedExaminer } from './scripted-examiner.ts'
import { startScriptedModel } from './scripted-model.ts'

const PATIENCE = 45_000

/** Gives a test file one Chromium, and returns a way to open the app in a fresh profile for one test. */
export function shareBrowser() {
  let browser: Browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser.close())

  /** The test fails if the page throws, breaks the content security policy or asks another origin for anything. */
  return async function open(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...options })
    context.setDefaultTimeout(PATIENCE)
    const page = await context.newPage()
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text())
    })
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url())
    })
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    await page.goto(address)
    return page
  }
}

/** A server that stops when the test ends. */
export async function appForTest(options?: Parameters<typeof startApp>[0]): Promise<App> {
  const app = await startApp(options)
  onTestFinished(() => app.stop())
  return app
}

/** A scripted examiner that stops when the test ends. */
export async function modelForTest(overrides?: Parameters<typeof scriptedExaminer>[0], port?: number) {
  const model = await startScriptedModel(scriptedExaminer(overrides), port)
  onTestFinished(() => model.close())
  return model
}

/** Starts an interview on the English sample through the API, and returns its id and the link to its page. */
export async function newInterview(app: App, options: object = {}) {
  const sample = await (await app.api('GET', 'samples/en')).json()
  const { id } = await (await app.api('POST', 'interviews', { ...sample, ...options })).json()
  return { id, link: `${app.link}#/interviews/${id}` }
}

export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: PATIENCE })

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

export const answerBox = (page: Page) => page.getByRole('textbox', { name: /^(?:Your answer|你的回答)$/ })

export const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor()

/** Waits until the candidate may answer or the report has opened, and tells whether the interview goes on. */
export async function isMyTurn(page: Page): Promise<boolean> {
  const myTurn = page.getByRole('button', { name: /^(?:Rephrase|换个问法)$/, disabled: false })
  await myTurn.or(page.getByRole('link', { name: /JSON/ })).waitFor()
  return !page.url().endsWith('/report')
}

/** Types an answer, presses Enter, and waits until it is accepted. */
export async function answer(page: Page, text: string): Promise<void> {
  await isMyTurn(page)
  await answerBox(page).fill(text)
  await answerBox(page).press('Enter')
  await page.waitForFunction(() => !document.querySelector('textarea')?.value)
}

/** What axe rates serious or critical, and a page that is wider than its screen. */
export async function accessFaults(page: Page): Promise<string[]> {
  await page.evaluate(`window.axe ?? void (() => {${axe.source}\n})()`)
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] })
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    const { scrollWidth, clientWidth } = document.documentElement
    return scrollWidth > clientWidth ? [...faults, `${scrollWidth} pixels wide`] : faults
  })
}
