import { afterAll, beforeAll, expect, test } from 'vitest'
import { readSample } from '../../src/content.ts'
import { launchChromium } from '../support/chromium.ts'
import { addition, answer, answersIn, mountedApi } from '../support/dsh-interview.ts'
import { createDsh } from '../support/dsh.ts'
import { scriptedExaminer } from '../support/scripted-examiner.ts'
import { startScriptedModel } from '../support/scripted-model.ts'

let model, dsh, web, api, browser, page, app, pdf
const errors = []

async function openApp(entry) {
  await page.getByRole('button', { name: entry, exact: true }).click()
  app = page.frameLocator('iframe[title=Viva]')
}
async function reply(text) {
  await app.getByRole('textbox', { name: 'Your answer' }).fill(text)
  await app.getByRole('button', { name: 'Send' }).click()
}

beforeAll(async () => {
  model = await startScriptedModel(scriptedExaminer())
  dsh = await createDsh(model.url)
  await dsh.add('web', '.', 'plugins/team')
  web = await dsh.web()
  api = mountedApi(dsh, web)
  browser = await launchChromium()
  page = await browser.newPage({ locale: 'en-US' })
  page.setDefaultTimeout(90_000)
  page.on('pageerror', (error) => errors.push(error))
  await page.setContent(`<pre style="white-space: pre-wrap">${readSample('en').resume}</pre>`)
  pdf = { name: 'resume.pdf', mimeType: 'application/pdf', buffer: await page.pdf() }
  await page.goto(web.url)
  await page.getByRole('button', { name: 'Continue' }).click()
})

afterAll(async () => {
  await browser?.close()
  await dsh?.close()
  await model?.close()
})

test("a whole interview runs on DSH's models, with another for the scorer, across a restart of the host", async () => {
  await openApp('Interview')
  await app.getByRole('link', { name: 'Settings' }).click()
  await app.getByLabel('Scorer').selectOption('scripted-large (scripted)')
  await app.getByText(/scripted-large \(127/).waitFor()

  await app.getByRole('link', { name: 'Practise' }).click()
  await app.locator('input[type=file]').first().setInputFiles(pdf)
  await app.getByText('resume.pdf').first().waitFor()
  await app.getByRole('textbox', { name: 'Job' }).fill('Backend engineer')
  await app.getByLabel('Questions', { exact: true }).selectOption({ index: 0 })
  await app.getByRole('button', { name: 'Start the interview' }).click()
  await reply(answer)
  await app.getByText('How did you measure the effect?').first().waitFor()

  await web.restart()
  await page.goto(web.url)
  await openApp('Interview')
  await app.getByRole('link', { name: 'History' }).click()
  await app.getByRole('link', { name: 'Continue' }).first().click()
  await reply(addition)
  await app.getByText('Say where the figure came from.').first().waitFor()

  const id = /[\da-f]{16}/.exec(page.frame({ url: /\/viva\// }).url())[0]
  const report = await api('GET', `interviews/${id}/report`)
  expect(report).toMatchObject({ complete: true, models: [expect.stringContaining('scripted-large')] })
  expect(answersIn(report)).toEqual([answer, addition])
  expect(errors).toEqual([])
})

test("the app follows DSH's theme and language, and stays on its page", async () => {
  await app.locator('html[lang=en][data-theme=light]').waitFor()
  await page.emulateMedia({ colorScheme: 'dark' })
  await app.locator('html[data-theme=dark]').waitFor()

  await page.getByRole('button', { name: 'Close', exact: true }).click()
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('button', { name: 'English' }).click()
  await page.getByText('中文').click()
  await page.keyboard.press('Escape')
  await openApp('模拟面试')
  await app.locator('html[lang=zh-CN][data-theme=dark]').getByText('Say where the figure came from.').first().waitFor()
  expect(errors).toEqual([])
})

test("its entry and the team's fit the rail that the sidebar becomes on a phone", async () => {
  await page.getByRole('button', { name: '关闭', exact: true }).click()
  await page.setViewportSize({ width: 390, height: 800 })
  const entries = page.locator('.viva-entry[data-wide=false]')
  await entries.nth(1).waitFor()
  expect(await entries.first().getAttribute('aria-label')).toBe('模拟面试')
  const [upper, lower] = await entries.evaluateAll((all) => all.map((entry) => entry.getBoundingClientRect().toJSON()))
  expect(lower.top).toBeGreaterThanOrEqual(upper.bottom)
})
