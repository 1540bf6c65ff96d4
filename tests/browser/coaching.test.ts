import { expect, test } from 'vitest'
import { MOST, TOKENS } from '../../src/coaching/sheet.ts'
import { clipToTokens } from '../../src/text/tokens.ts'
import { modelEnv, runViva, temporaryFolder } from '../support/app.ts'
import {
  accessFaults,
  answer,
  answerBox,
  appForTest,
  button,
  eventually,
  isMyTurn,
  modelForTest,
  sees,
  shareBrowser,
} from '../support/browser.ts'
import { startInterview } from '../support/candidate.ts'
import { openEngine } from '../support/engine.ts'
import { letDaysPass, strongAnswerTo, weakAnswer } from '../support/practice.ts'
import { promptOf } from '../support/scripted-model.ts'

const open = shareBrowser()
const link = (page, name) => page.getByRole('link', { name, exact: true })
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor()
const lastTurns = (page) => page.locator('main section').last().locator('ol > li > p:last-child')

/** Answers each question and then lets its follow-ups go. Gives the questions. */
async function sit(page, answerTo, count) {
  const asked: string[] = []
  // A report has the same headings as the interview that is started from it.
  await answerBox(page).waitFor()
  for (let number = 1; number <= count; number++) {
    await page.getByRole('heading', { name: new RegExp(`^Question ${number} `) }).waitFor()
    asked.push(await lastTurns(page).first().innerText())
    await answer(page, answerTo(asked.at(-1)))
    await eventually(() => lastTurns(page).count()).toBe(3)
    await isMyTurn(page)
    await button(page, 'Skip').click()
  }
  return asked
}

/** A report opens before its last answer is scored, and offers the panel only after. */
const scoringEnds = (page) => button(page, 'Hear the panel').waitFor()

async function mapOn(page) {
  await link(page, 'Progress').click()
  await heading(page, 'Readiness map')
  const counts = await page.getByRole('list', { name: 'Readiness map' }).getByRole('listitem').allTextContents()
  const figures = counts.map((text) => text.split(' ')).map(([status, count]) => [status, Number(count)])
  return { Weak: 0, Untested: 0, Covered: 0, ...Object.fromEntries(figures) }
}

const totalChart = (page) => page.getByRole('figure').filter({ hasText: 'Total' })
const totalsOn = async (page) => (await totalChart(page).locator('svg > title').textContent()).match(/\d+/g).map(Number)

async function pagesOf(page) {
  await page.evaluate(async () => (await document.fonts.ready).status)
  const pdfs = [await page.pdf({ format: 'A4' }), await page.pdf({ format: 'Letter' })]
  return pdfs.map((pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length)
}

test('one candidate goes through three interviews, a retry and a due drill', async () => {
  const app = await appForTest()
  const page = await open(app.link)
  await button(page, 'English sample').click()
  await eventually(() => page.getByRole('textbox', { name: 'Job' }).inputValue()).not.toBe('')
  await page.getByLabel('Questions', { exact: true }).selectOption('4')
  await button(page, 'Start the interview').click()
  const first = await sit(page, () => weakAnswer, 4)

  await button(page, 'Hear the panel').click()
  await sees(page, 'Summing up')
  expect(await page.getByRole('definition').getByRole('link').count()).toBeGreaterThan(3)
  const report = page.url()
  const start = await mapOn(page)
  expect(start).toMatchObject({ Covered: 0, Weak: expect.toSatisfy((count) => count >= 4) })
  expect(await totalsOn(page)).toHaveLength(1)
  const claim = page.getByRole('list', { name: 'Your résumé says' }).getByRole('link').first()
  await claim.click()
  await sees(page, weakAnswer)
  await sees(page, '[What you yourself decided or did]')

  // A retry wins criteria, and moves the map but not the chart.
  await page.goto(report)
  await button(page, 'Try this question again').first().click()
  expect(await sit(page, strongAnswerTo, 1)).toEqual([first[0]])
  await heading(page, 'Side by side')
  await sees(page, 'Improved')
  expect(await page.getByRole('row', { name: /Your own part/ }).innerText()).toMatch(/Not said\s+Met\s+Won/)
  await sees(page, weakAnswer)
  expect(await accessFaults(page)).toEqual([])
  const retried = await mapOn(page)
  expect(retried.Covered).toBeGreaterThan(0)
  expect(retried.Weak).toBe(start.Weak - retried.Covered)
  expect(await totalsOn(page)).toHaveLength(1)

  await button(page, 'Next interview').click()
  const second = await sit(page, strongAnswerTo, 4)
  await scoringEnds(page)
  const middle = await mapOn(page)
  expect(middle.Untested).toBeLessThan(retried.Untested)
  await button(page, 'Next interview').click()
  const third = await sit(page, strongAnswerTo, 4)
  await scoringEnds(page)
  expect(new Set([...first, ...second, ...third]).size).toBe(12)
  const end = await mapOn(page)
  expect(end.Untested).toBeLessThan(middle.Untested)
  expect(end.Weak).toBeLessThan(retried.Weak)
  expect(end.Defended).toBeUndefined()
  const totals = await totalsOn(page)
  expect(totals).toEqual([
    expect.toSatisfy((score) => score < 30),
    ...Array(2).fill(expect.toSatisfy((score) => score > 75)),
  ])
  expect(await totalChart(page).innerText()).toContain('Improved')
  expect(await accessFaults(page)).toEqual([])

  // The three weak answers are due at once, and the retried one when its interval has passed.
  const due = page.getByRole('region', { name: 'Due today' }).getByRole('listitem')
  await link(page, 'Practise').click()
  await eventually(() => due.count()).toBe(3)
  await letDaysPass(await openEngine({ VIVA_HOME: app.home }), 2)
  await page.reload()
  await eventually(() => due.count()).toBe(4)
  await page
    .getByLabel('Date of the real interview')
    .fill(new Date(Date.now() + 5 * 86_400_000).toLocaleDateString('sv'))
  await sees(page, /Your interview is in \d days/)
  expect(await accessFaults(page)).toEqual([])
  await button(page, 'Drill').first().click()
  await button(page, 'Hint').click()
  await sees(page, 'This attempt is assisted')
  expect(await accessFaults(page)).toEqual([])
  expect(first).toContain((await sit(page, strongAnswerTo, 1))[0])
  await sees(page, 'Assisted: hint')
  await sees(page, /This question comes back on/)
  await button(page, 'Next due question').waitFor()
  expect(await mapOn(page)).toEqual(end)
  expect(await totalsOn(page)).toEqual(totals)

  await link(page, 'Last-evening sheet').click()
  await sees(page, 'At the time it kept timing out during sales.')
  expect(await accessFaults(page)).toEqual([])
  expect(await pagesOf(page)).toEqual([1, 1])

  const printed = JSON.parse((await runViva(['progress', '--json'], { VIVA_HOME: app.home })).stdout)
  expect(Object.keys(printed)).toEqual(['interviews', 'readiness', 'due'])
  expect([printed.interviews.length, printed.due.length]).toEqual([3, 3])
  expect(printed.readiness.filter(({ status }) => status === 'covered')).toHaveLength(end.Covered)
})

test('on a phone, in Chinese, a model defends a claim, rewrites without its own figures, and holds a debrief', async () => {
  const model = await modelForTest({
    other: (request) =>
      promptOf(request).includes('圆桌')
        ? '讲清了起点[F1]，但数字的来源<b>存疑</b>[F2]。我给 95 分。[STANCE:support]\n[VERDICT:proceed]'
        : '我加了索引，把下单延迟从 850 毫秒降到 220 毫秒，转化率提高了三成。[[数字是怎么测的]]',
  })
  const app = await appForTest({ env: modelEnv(model) })
  const candidate = await startInterview(app, { language: 'zh', questionCount: 1, followUpLimit: 0 })
  await candidate.say('我加了索引，把下单延迟从 850 毫秒降到 220 毫秒。')
  const { overall } = await candidate.report()
  candidate.leave()

  const page = await open(app.link, { locale: 'zh-CN', viewport: { width: 390, height: 800 }, colorScheme: 'dark' })
  await link(page, '地图与进步').click()
  await page
    .getByRole('list', { name: '简历中的说法' })
    .getByRole('link', { name: /已验证/ })
    .click()
  await button(page, '让模型改写').click()
  await sees(page, '模型写了 1 个你没说过的数字')
  await sees(page, '转化率提高了[你的真实数字]。[数字是怎么测的]')
  expect(await accessFaults(page)).toEqual([])

  await link(page, '报告').click()
  await button(page, '听听评议').click()
  await sees(page, '<b>存疑</b>')
  await page.reload()
  await sees(page, '<b>存疑</b>')
  expect(await page.locator('main').innerText()).not.toContain('我给 95 分')
  expect((await candidate.report()).overall).toBe(overall)
  expect(await accessFaults(page)).toEqual([])

  await link(page, '今天练什么').click()
  await page.getByLabel('考官').last().selectOption('builtin')
  await page.getByLabel('主题', { exact: true }).fill('伤口护理')
  await button(page, '开始').click()
  await sees(page, '内置考官没有关于“伤口护理”的题目')
  expect(await accessFaults(page)).toEqual([])
  await button(page, '缓存').click()
  await button(page, '参考答案').click()
  await sees(page, '好的回答应包含以下内容')
  expect(await accessFaults(page)).toEqual([])
})

test('a sheet with every part at its limit still prints on one page', async () => {
  const app = await appForTest()
  const page = await open(app.link)
  for (const [language, words] of Object.entries({
    en: 'We measured the checkout. ',
    zh: '我们测量了下单接口的延迟，',
  })) {
    const text = (budget) => clipToTokens(words.repeat(50), budget)
    const some = (length, make) => Array.from({ length }, (_, number) => make({ interviewId: 'i', number }))
    const json = {
      language,
      target: { id: language, title: text(26), date: '2999-01-01', daysLeft: 9 },
      stories: some(MOST.stories, (place) => ({
        ...place,
        about: text(TOKENS.about),
        sentences: [text(TOKENS.story)],
      })),
      weakSpots: some(MOST.weakSpots, (place) => ({
        ...place,
        about: text(TOKENS.about),
        remember: some(MOST.points, () => text(TOKENS.point)),
      })),
      habits: some(MOST.habits, () => text(TOKENS.habit)),
      likelyQuestions: some(MOST.likelyQuestions, () => text(TOKENS.question)),
      isUnchecked: true,
    }
    await page.route(`**/targets/${language}/sheet*`, (route) => route.fulfill({ json }))
    await page.goto(`${app.url}/#/progress/${language}/sheet`)
    await sees(page, json.stories[0].sentences[0])
    expect(await pagesOf(page), language).toEqual([1, 1])
  }
})

test('in the terminal, a drill comes due, is retried, and the progress is printed', async () => {
  const env = { VIVA_HOME: temporaryFolder() }
  const viva = (args, input = '') => runViva(args, env, input)
  expect(JSON.parse((await viva(['progress', '--json'])).stdout)).toEqual({ interviews: [], readiness: [], due: [] })
  await viva(['interview', '--drill', 'caching'], weakAnswer)
  const {
    due: [{ last }],
  } = JSON.parse((await viva(['progress', '--json'])).stdout)
  const retry = await viva(
    ['interview', '--retry', `${last.interviewId}/${last.number}`],
    strongAnswerTo(last.question),
  )
  expect(retry).toMatchObject({ status: 0, stderr: expect.stringContaining('0 → 100: Improved') })

  await viva(['interview', '--sample', 'en'], weakAnswer)
  expect(await viva(['progress', '--date', '2999-02-30'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('YYYY-MM-DD'),
  })
  expect((await viva(['progress', '--date', '2999-02-28'])).stdout).toMatch(
    /2999-02-28[^]*Untested[^]*Weak[^]*Due today: 1\n/,
  )
})
