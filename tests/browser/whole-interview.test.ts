import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { packagePath } from '../../src/package-root.ts'
import { modelEnv } from '../support/app.ts'
import {
  accessFaults,
  answer,
  answerBox,
  appForTest,
  button,
  eventually,
  isMyTurn,
  modelForTest,
  newInterview,
  sees,
  shareBrowser,
} from '../support/browser.ts'
import { findings } from '../support/scripted-examiner.ts'

const open = shareBrowser()
const phone = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' }
const story =
  'At first the checkout took 850 ms. I traced the slow requests and found that two queries had no index. Then I added a Redis cache. As a result the latency fell to 220 ms.'

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(bytes)], name))
      return transfer
    },
    [name, [...bytes]],
  )
  await page.getByRole('textbox', { name: 'Résumé' }).dispatchEvent('drop', { dataTransfer })
}

async function download(page, format) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: format }).click()])
  return readFileSync(await file.path(), 'utf8')
}

test('a dropped PDF leads through the built-in examiner to a report whose findings point at their words', async () => {
  const app = await appForTest()
  const printer = await open('about:blank')
  const resume = readFileSync(packagePath('content/samples/resume.en.md'), 'utf8')
  await printer.setContent(resume.replaceAll(/^#* ?(.+)$/gm, '<p>$1</p>'))
  const pdf = await printer.pdf()

  const page = await open(app.link)
  await button(page, 'Start the interview').click()
  await sees(page, 'Add your résumé first')
  await drop(page, 'empty.txt', [])
  await page.getByRole('alert').filter({ hasNotText: 'Add your résumé first' }).waitFor()
  await drop(page, 'maya.pdf', pdf)
  await sees(page, 'Read from maya.pdf')
  expect(await page.getByRole('textbox', { name: 'Résumé' }).inputValue()).toContain('idempotent payment callback')
  await page.getByLabel('Choose a job file').setInputFiles(packagePath('content/samples/job.en.md'))
  await sees(page, 'Read from job.en.md')
  await sees(page, /^Read as “.*Backend Engineer.*”, with \d+ requirements$/)
  await page.getByLabel('Questions', { exact: true }).selectOption('3')
  expect(await accessFaults(page)).toEqual([])
  await button(page, 'Start the interview').click()

  await sees(page, 'Question 1 of 3')
  await sees(page, 'Built-in examiner')
  await page.getByRole('complementary').getByText('Kubernetes and Terraform').click()
  await sees(page, /Not found: .*Kubernetes/i)
  await button(page, 'Rephrase').click()
  await sees(page, 'Clarification')
  await button(page, 'Pause').click()
  await button(page, 'Continue').click()
  await eventually(() => answerBox(page).evaluate((box) => box === document.activeElement)).toBe(true)
  await answer(page, story)
  await isMyTurn(page)
  expect(await accessFaults(page)).toEqual([])
  while (await isMyTurn(page)) await answer(page, 'next question')

  // The panel is offered once scoring has ended.
  await button(page, 'Hear the panel').waitFor()
  const report = JSON.parse(await download(page, 'JSON'))
  expect(report.questions.map(({ status }) => status)).toEqual(['scored', 'skipped', 'skipped'])
  expect(await download(page, 'Markdown')).toContain('two queries had no index')
  const total = await page.getByRole('region', { name: 'Total' }).innerText()
  expect(total).toContain(`${Math.round(report.overall)} / 100`)
  for (const { comment } of report.dimensions) expect(total).toContain(comment)
  for (const text of [...report.notices, ...report.practise, report.fixes[0].title]) await sees(page, text)

  const earned = report.questions[0].findings.find(({ verdict }) => verdict === 'met')
  await page.getByRole('button', { name: earned.name }).click()
  const words = earned.quotes.map(({ text }) => text)
  await eventually(() => page.locator('mark[data-selected]').allTextContents()).toEqual(words)
  expect(await page.locator(':focus').textContent()).toBe(words[0])
  expect(await accessFaults(page)).toEqual([])

  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('link', { name: 'Report' }).waitFor()
  expect(await accessFaults(page)).toEqual([])
  await page.getByRole('button', { name: /^Delete “/ }).click()
  await button(page, 'Delete').click()
  await sees(page, 'No interviews yet')
  await page.goBack()
  await sees(page, 'This interview is not here')
})

test('in Chinese on a phone, a model’s question streams in, and the report opens before it is scored', async () => {
  const pageListens = Promise.withResolvers()
  const questionEnds = Promise.withResolvers()
  const scoringStarts = Promise.withResolvers()
  async function* slowQuestion() {
    await pageListens.promise
    yield 'Q: 你是怎样定位下单接口的'
    await questionEnds.promise
    yield '性能瓶颈的？\nTopic: 性能优化'
  }
  const model = await modelForTest({
    'first-question': () => ({ text: slowQuestion() }),
    async scorer(request) {
      await scoringStarts.promise
      const verdicts = {
        K1: { cite: [3], verdict: 'met' },
        K2: { cite: [1], verdict: 'partly', reason: '请说明数字的来源。' },
        claim: { cite: [2], verdict: 'wrong', reason: '简历写的是 220 毫秒。' },
      }
      return findings(request, (check) => verdicts[check] ?? { cite: [1], verdict: 'met' })
    },
  })
  const app = await appForTest({ env: modelEnv(model) })
  const page = await open(app.link, { ...phone, locale: 'zh-CN' })
  await button(page, '中文示例').click()
  await eventually(() => page.getByRole('textbox', { name: '简历' }).inputValue()).toContain('林晓舟')
  await page.getByLabel('题数').selectOption('2')
  expect(await accessFaults(page)).toEqual([])
  await Promise.all([page.waitForResponse(/events$/), button(page, '开始面试').click()])
  pageListens.resolve()

  await sees(page, /^你是怎样定位下单接口的$/)
  questionEnds.resolve()
  await sees(page, /模型考官 · scripted/)
  await answer(page, '我先用链路追踪找到了两条没有索引的慢查询。加上缓存以后，延迟降到了 90 毫秒。')
  await sees(page, '你是怎么衡量效果的？')
  await button(page, '岗位匹配').click()
  await sees(page, '仅比对职位与简历的用词')
  await page.keyboard.press('Escape')
  expect(await accessFaults(page)).toEqual([])
  await answer(page, '改进前监控上的延迟是 850 毫秒，我对比了上线前后一周的数据。')
  await sees(page, '第 2 题，共 2 题')
  await button(page, '跳过').click()

  await sees(page, '正在评分')
  scoringStarts.resolve()
  await sees(page, '请说明数字的来源。')
  await sees(page, '追问后补充')
  await sees(page, '追问 1 次')
  const claim = await page.getByRole('definition').filter({ hasText: '简历写的是 220 毫秒。' }).innerText()
  const [claimed] = claim.split('\n')
  expect(readFileSync(packagePath('content/samples/resume.zh.md'), 'utf8')).toContain(claimed)
  expect(claim).toContain('延迟降到了 90 毫秒')
  await page.getByText('模型调用记录').click()
  await page.locator('summary', { hasText: /^评分/ }).first().click()
  await page.locator('pre:visible', { hasText: '链路追踪' }).waitFor()
  expect(await accessFaults(page)).toEqual([])
})

test('markup from the candidate, the job and the model stays text', async () => {
  const markup = (name) => `<img src=x onerror=alert(1) data-from=${name}> <b>{{count}} $t(retry)</b>`
  const model = await modelForTest({
    'first-question': () => `Q: How would you escape ${markup('question')} in a page?\nTopic: Escaping`,
    prober: () => 'NEXT',
    scorer: (request) =>
      findings(request, () => ({ cite: [1], verdict: 'partly', reason: `Encode ${markup('reason')} too.` })),
  })
  const app = await appForTest({ env: modelEnv(model) })
  const title = '<i>{{title}}</i> engineer'
  const page = await open((await newInterview(app, { questionCount: 1, job: title })).link)
  const injected = page.locator('main :is(img, b, i), dialog :is(img, b, i)')

  await sees(page, markup('question'))
  expect(await injected.count()).toBe(0)
  await answer(page, `I encode ${markup('answer')} before it reaches the template`)
  await sees(page, markup('reason'))
  await page.locator('mark', { hasText: markup('answer') }).waitFor()
  expect(await injected.count()).toBe(0)

  await page.getByRole('link', { name: 'History' }).click()
  await button(page, `Delete “${title}”`).click()
  await sees(page, `“${title}” will be erased`)
  expect(await injected.count()).toBe(0)
})

test('on a phone, the menu holds every page, and closes once one is chosen', async () => {
  const page = await open((await appForTest()).link, phone)
  const entries = page.getByRole('navigation').getByRole('link')
  await button(page, 'Menu').click()
  const rightEdges = await entries.evaluateAll((links) => links.map((link) => link.getBoundingClientRect().right))
  expect(rightEdges).toHaveLength(7)
  expect(Math.max(...rightEdges)).toBeLessThanOrEqual(phone.viewport.width)
  expect(await accessFaults(page)).toEqual([])

  await entries.getByText('Settings').click()
  await page.getByRole('heading', { name: 'Settings' }).waitFor()
  expect(await entries.count()).toBe(0)
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('MAIN')
})

test('the first page loads under 200 kB of gzipped script', () => {
  const html = readFileSync(packagePath('dist/web/index.html'), 'utf8')
  const scripts = html.match(/assets\/[^"]+\.js/g)
  const sizes = scripts.map((path) => gzipSync(readFileSync(packagePath(`dist/web/${path}`))).length)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000)
})
