import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp } from '../support/app.ts'
import {
  answer,
  answerBox,
  appForTest,
  button,
  eventually,
  isMyTurn,
  newInterview,
  sees,
  shareBrowser,
} from '../support/browser.ts'

const open = shareBrowser()
let app
beforeAll(async () => {
  app = await startApp()
})
afterAll(() => app.stop())

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage))

async function answersIn(server, id) {
  const { questions } = await (await server.api('GET', `interviews/${id}`)).json()
  return questions
    .flatMap(({ turns }) => turns)
    .filter(({ kind }) => kind === 'answer')
    .map(({ text }) => text)
}

test('a reload and a killed server lose neither an accepted answer nor a draft', async () => {
  const first = await appForTest()
  const { id, link } = await newInterview(first)
  const page = await open(link)
  await answer(page, 'I added an index.')
  await answerBox(page).fill('Then I measured')
  await page.reload()
  await sees(page, 'I added an index.')
  expect(await answerBox(page).inputValue()).toBe('Then I measured')
  await isMyTurn(page)

  await first.stop('SIGKILL')
  await sees(page, 'Reconnecting')
  await answerBox(page).fill('Then I measured the latency.')
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.method() === 'POST'),
    answerBox(page).press('Enter'),
  ])
  const second = await appForTest({ home: first.home, port: first.port })
  await page.getByText('Reconnecting').waitFor({ state: 'detached' })
  await page.reload()
  expect(await answerBox(page).inputValue()).toBe('Then I measured the latency.')

  await answer(page, 'Then I measured the latency.')
  expect(await answersIn(second, id)).toEqual(['I added an index.', 'Then I measured the latency.'])
  expect(await stored(page)).not.toContain('measured')
})

test('text typed during a send is kept, and an answer whose reply was lost is not offered again', async () => {
  const { id, link } = await newInterview(app)
  const page = await open(link)
  const typedOn = Promise.withResolvers()
  await page.route('**/actions', async (route) => {
    await typedOn.promise
    await route.fetch()
    await route.abort()
  })
  await isMyTurn(page)
  await answerBox(page).fill('I added an index.')
  await page.keyboard.press('Enter')
  await page.keyboard.type(' One more thing')
  typedOn.resolve()

  await eventually(() => answerBox(page).inputValue()).toBe('One more thing')
  await isMyTurn(page)
  expect(await answersIn(app, id)).toEqual(['I added an index.'])
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('a refused answer stays in its box, outlives the interview’s end, and goes when that is deleted', async () => {
  const { id, link } = await newInterview(app)
  const page = await open(link)
  await page.route('**/actions', async (route) => {
    await app.api('POST', `interviews/${id}/actions`, { type: 'skip', position: 1 })
    await route.continue()
  })
  await isMyTurn(page)
  await answerBox(page).fill('Too late for the first question.')
  await page.keyboard.press('Enter')
  await sees(page, 'The interview has moved on')
  expect(await answerBox(page).inputValue()).toBe('Too late for the first question.')

  await button(page, 'End').click()
  await button(page, 'End and see the report').click()
  await sees(page, 'This text was not sent')
  await sees(page, 'Too late for the first question.')

  await app.api('DELETE', `interviews/${id}`)
  await sees(page, 'This interview is not here')
  await eventually(() => stored(page)).not.toContain('Too late')
})

test('the Enter that confirms an input method’s candidate sends nothing, in Safari’s order of events too', async () => {
  const { id, link } = await newInterview(app)
  const page = await open(link)
  await isMyTurn(page)
  const devtools = await page.context().newCDPSession(page)
  const enter = (keyCode) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: keyCode })

  await answerBox(page).fill('我用了')
  await devtools.send('Input.imeSetComposition', { text: 'huancun', selectionStart: 7, selectionEnd: 7 })
  await enter(13)
  await devtools.send('Input.insertText', { text: '缓存' })
  await enter(229)
  await page.keyboard.press('Shift+Enter')
  await page.keyboard.insertText('和索引')
  await page.keyboard.press('Enter')

  await page.getByRole('listitem').filter({ hasText: '我用了' }).first().waitFor()
  expect(await answersIn(app, id)).toEqual(['我用了缓存\n和索引'])
})

test('the start form survives a reload and a refusal, is not overwritten unasked, and clears once accepted', async () => {
  const page = await open(`${app.link}#/new`)
  const resume = page.getByRole('textbox', { name: 'Résumé' })
  const job = page.getByRole('textbox', { name: 'Job' })
  await resume.fill('Ran a ward of 30 beds, and cut handover errors by 40%.')
  await job.fill('12345')
  await page.getByLabel('Seniority').selectOption('senior')
  await button(page, 'English sample').click()
  await button(page, 'Cancel').click()
  await button(page, 'Start the interview').click()
  await page.getByRole('alert').waitFor()
  await page.reload()
  expect(await resume.inputValue()).toContain('30 beds')
  expect(await page.getByLabel('Seniority').inputValue()).toBe('senior')

  await job.fill('Head nurse')
  await button(page, 'Start the interview').click()
  await sees(page, 'Only a job title was given')
  expect(await stored(page)).not.toContain('30 beds')
})

test('with an ephemeral server, drafts last only as long as the tab', async () => {
  const ephemeral = await appForTest({ args: ['--ephemeral'] })
  const page = await open((await newInterview(ephemeral)).link)
  await answerBox(page).fill('A private thought')
  await page.reload()
  expect(await answerBox(page).inputValue()).toBe('A private thought')
  expect(await stored(page)).not.toContain('private')
})
