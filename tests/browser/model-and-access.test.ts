import { expect, test } from 'vitest'
import { modelEnv } from '../support/app.ts'
import {
  accessFaults,
  answer,
  appForTest,
  button,
  eventually,
  isMyTurn,
  modelForTest,
  newInterview,
  sees,
  shareBrowser,
} from '../support/browser.ts'
import { scriptedExaminer } from '../support/scripted-examiner.ts'

const open = shareBrowser()

test('an endpoint that is down is named, and a retry carries on: in the interview and in the report', async () => {
  const stopped = await modelForTest()
  const { host, port } = new URL(stopped.url)
  await stopped.close()
  const app = await appForTest({ env: modelEnv(stopped) })
  const page = await open((await newInterview(app, { questionCount: 1 })).link)
  await page.getByRole('alert').filter({ hasText: host }).waitFor()
  expect(await accessFaults(page)).toEqual([])

  const model = await modelForTest({ scorer: () => ({ status: 401, error: 'key expired' }) }, Number(port))
  await button(page, 'Try again').click()
  while (await isMyTurn(page))
    await answer(page, 'I put a cache in front of the database and watched the latency fall.')
  await sees(page, '1 answer could not be scored')
  await sees(page, 'key expired')
  await sees(page, 'No score')

  model.script = scriptedExaminer()
  await button(page, 'Score again').click()
  await sees(page, 'Say where the figure came from.')
  expect(await page.getByRole('region', { name: 'Total' }).innerText()).toMatch(/\d+ \/ 100/)
})

test('a remote endpoint gets nothing until the user agrees to it by name, and its key never comes back', async () => {
  const model = await modelForTest()
  // This address reaches the scripted model, yet does not count as loopback.
  const remote = new URL(model.url.replace('127.0.0.1', '0.0.0.0'))
  const app = await appForTest()
  const page = await open(`${app.link}#/settings`)
  const question = page.getByRole('dialog', { name: `Send your data to ${remote.host}?` })
  await page.getByRole('radio', { name: 'Custom' }).check()
  await page.getByLabel('Address').fill(remote.href)
  await page.getByLabel('API key').fill('secret-key')
  await page.getByLabel('Model name').fill('misspelt')
  await page.getByText('Advanced').click()
  expect(await accessFaults(page)).toEqual([])

  await button(page, 'Test the connection').click()
  expect(await question.innerText()).toContain('without your contact details')
  expect(await accessFaults(page)).toEqual([])
  await page.keyboard.press('Escape')
  await sees(page, 'gets nothing until you agree')
  expect(model.requests).toEqual([])

  await button(page, 'List models').click()
  await question.getByRole('button', { name: 'Agree' }).click()
  await eventually(() => page.getByLabel('Model name').inputValue()).toBe('scripted')
  await button(page, 'Save').click()
  await sees(page, 'Saved. New interviews')
  await page.reload()
  await button(page, 'Test the connection').click()
  await sees(page, `scripted at ${remote.host} answered`)
  expect(model.requests.map(({ authorization }) => authorization)).toEqual(['Bearer secret-key'])
  expect(await page.getByLabel('API key').inputValue()).toBe('')

  await button(page, 'Withdraw').click()
  await button(page, 'Allow…').waitFor()
  await page.getByRole('link', { name: 'Practise' }).click()
  await button(page, 'English sample').click()
  await eventually(() => page.getByRole('textbox', { name: 'Job' }).inputValue()).not.toBe('')
  await button(page, 'Start the interview').click()
  await question.waitFor()
  expect(model.requests).toHaveLength(1)
  await question.getByRole('button', { name: 'Agree' }).click()
  await isMyTurn(page)

  await app.api('DELETE', `settings/consent/${remote.host}`)
  await answer(page, 'I put a cache in front of the database.')
  await button(page, 'Try again').click()
  await question.getByRole('button', { name: 'Agree' }).click()
  await sees(page, 'How did you measure the effect?')
})

test('without the link the page says where to find it; language and theme are remembered unless imposed', async () => {
  const app = await appForTest()
  const page = await open(app.url)
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)
  await sees(page, 'Open Viva from its link')
  expect(await accessFaults(page)).toEqual([])

  await button(page, '中文').click()
  await page.getByRole('button', { name: /^主题/ }).click()
  await page.goto(app.link)
  await button(page, '开始面试').waitFor()
  expect(await page.getAttribute('html', 'lang')).toBe('zh-CN')
  expect(await scheme()).toBe('dark')

  await page.goto(`${app.url}/?lang=en&theme=light`)
  await page.getByRole('link', { name: 'History' }).click()
  await page.reload()
  await sees(page, 'No interviews yet')
  expect(await scheme()).toBe('light')
})
