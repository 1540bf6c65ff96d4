import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { packagePath } from '../../src/package-root.ts'
import { modelEnv, runViva, temporaryFolder } from '../support/app.ts'
import { accessFaults, appForTest, button, eventually, modelForTest, sees, shareBrowser } from '../support/browser.ts'
import { startInterview } from '../support/candidate.ts'
import { goodAnswer } from '../support/engine.ts'
import { findings } from '../support/scripted-examiner.ts'
import { answerIn, judge } from '../support/scripted-judge.ts'
import { promptOf } from '../support/scripted-model.ts'

const open = shareBrowser()
const phone = { viewport: { width: 390, height: 800 } }

/** An answer says which verdict it gets throughout, and a dispute always succeeds. */
function scorer(request) {
  const verdict = promptOf(request).includes('particular care') ? 'met' : /It is (\w+)/.exec(answerIn(request))[1]
  return findings(request, () => ({ cite: [1], verdict, reason: 'Say more.' }))
}

async function appWithInterviews(verdicts) {
  const app = await appForTest({ env: modelEnv(await modelForTest({ scorer, prober: () => 'NEXT' })) })
  const ids = []
  for (const verdict of verdicts) {
    const candidate = await startInterview(app, { questionCount: 1 })
    await candidate.say(`${goodAnswer} It is ${verdict}. <img src=x onerror=alert(1)>`)
    ids.push((await candidate.report()).id)
    candidate.leave()
  }
  return { app, ids }
}

async function fill(form, name, score) {
  for (const level of await form.locator(`input[value="${score}"]`).all()) await level.check()
  await form.getByLabel('Your name').fill(name)
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()])
  const path = join(temporaryFolder(), file.suggestedFilename())
  await file.saveAs(path)
  return path
}

test('three raters, one of them offline, go through export, rating, reveal and the statistics', async () => {
  const { app, ids } = await appWithInterviews(['absent', 'partly', 'met'])
  const owner = await open(`${app.link}#/calibration`)
  await sees(owner, 'Not calibrated against human raters')
  const links = owner.getByLabel('Rater’s link')
  for (const count of [1, 2, 3]) {
    await button(owner, 'Make a packet').click()
    await eventually(() => links.count()).toBe(count)
  }

  // The newest interview was exported first, so the list runs from the weakest to the strongest.
  const addresses = await links.evaluateAll((inputs) => inputs.map(({ value }) => value))
  const ann = await open(addresses[0])
  const bo = await open(addresses[0], phone)
  await sees(ann, '<img src=x onerror=alert(1)>')
  expect(await ann.locator(':checked').count()).toBe(0)
  expect([...(await accessFaults(ann)), ...(await accessFaults(bo))]).toEqual([])
  await fill(ann, 'Ann', '')
  await button(ann, 'Send ratings').click()
  await sees(ann, 'Rate at least one dimension')

  const saved = []
  for (const [index, address] of addresses.entries()) {
    for (const { form, name, score } of [
      { form: ann, name: 'Ann', score: [1, 3, 5][index] },
      { form: bo, name: 'Bo', score: [2, 3, 4][index] },
    ]) {
      await form.goto(address)
      await fill(form, name, score)
      await form.getByLabel('Notes').first().fill(`<b>${name}</b> was here`)
      await button(form, 'Send ratings').click()
      await sees(form, 'Your ratings are recorded')
    }
    const file = await download(owner, owner.getByRole('link', { name: 'Offline file' }).nth(index))
    const cy = await open(pathToFileURL(file).href, { offline: true })
    await fill(cy, '陈一', [1, 2, 5][index])
    saved.push(await download(cy, button(cy, 'Save ratings')))
  }
  await fill(bo, 'ann', 2)
  await button(bo, 'Send ratings').click()
  await sees(bo, 'already has other ratings by “ann”')
  await ann.getByLabel('Notes').first().fill('Second thoughts')
  ann.once('dialog', (dialog) => dialog.accept())
  await button(ann, 'Send ratings').click()
  await sees(ann, 'Your ratings are recorded')
  await eventually(() => owner.getByText('2 raters').count()).toBe(3)
  const stray = join(temporaryFolder(), 'stray.json')
  writeFileSync(stray, '{}')
  await owner.locator('input[type=file]').setInputFiles([stray, ...saved])
  await sees(owner, 'stray.json: This is not a file that the rating form saved')
  await sees(owner, /Imported: viva-ratings-\w{8}-/)
  await eventually(() => owner.getByText('3 raters').count()).toBe(3)

  for (const score of [0, 50, 100]) {
    await button(owner, 'Reveal').first().click()
    await owner.getByRole('dialog').getByRole('button', { name: 'Reveal' }).click()
    await sees(owner, `Machine ${score} / 100`)
  }
  await sees(owner, '<b>Ann</b> was here')
  await sees(owner, 'Second thoughts')
  const depth = owner.getByRole('article', { name: 'Depth' })
  await sees(depth, '3 interviews · 3 raters')
  expect(await depth.innerText()).toMatch(/Machine–human Spearman\s+1\.00 \[-0\.42, 1\.00\]/)
  expect(await depth.locator('circle:has(title)').count()).toBe(3)
  expect(await accessFaults(owner)).toEqual([])
  await owner.setViewportSize(phone.viewport)
  expect(await accessFaults(owner)).toEqual([])

  await button(ann, 'Send ratings').click()
  await sees(ann, 'takes no more ratings')
  await bo.reload()
  await sees(bo, 'takes no more ratings')
  await owner.goto(`${app.url}/#/interviews/${ids[0]}/report`)
  await sees(owner, /with 3 blind human raters, on 3 interviews/)
})

test("a rater's link opens nothing else", async () => {
  const { app, ids } = await appWithInterviews(['met'])
  const { packet_id: packet, form_url } = await (await app.api('POST', `calibration/export/${ids[0]}`)).json()
  const form = await fetch(app.url + form_url)
  expect([form.status, form.headers.get('set-cookie')]).toEqual([200, null])
  expect(await form.text()).not.toContain(ids[0])
  const statusOf = async (method, path) =>
    (await fetch(`${app.url}/api/${path}`, { method, headers: { authorization: `Bearer ${packet}` } })).status
  for (const path of ['calibration/packets', 'calibration/stats', 'interviews', `interviews/${ids[0]}/report`]) {
    expect(await statusOf('GET', path)).toBe(401)
  }
  for (const path of [`calibration/${packet}/reveal`, `calibration/export/${ids[0]}`, 'calibration/import', 'doctor']) {
    expect(await statusOf('POST', path)).toBe(401)
  }
  expect(await statusOf('GET', `calibration/form/${ids[0]}`)).toBe(404)
})

test('the command exports a form, imports its ratings past a bad file, and reveals', async () => {
  const { app, ids } = await appWithInterviews(['partly'])
  const calibration = (...args) => runViva(['calibration', ...args], { VIVA_HOME: app.home })
  const file = join(temporaryFolder(), 'form.html')
  const packet = (await calibration('export', ids[0], '--out', file)).stdout.trim()
  const form = await open(pathToFileURL(file).href)
  await fill(form, 'Ann', 4)
  const imported = await calibration('import', file, await download(form, button(form, 'Save ratings')))
  expect(imported).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Not imported: .*form\.html[^]*so far: 1/),
  })
  expect((await calibration('reveal', packet)).stdout).toContain('Depth · machine 50/100 · Ann 4/5')
  expect(JSON.parse((await calibration('stats', '--json')).stdout)).toMatchObject({ packets: 1 })
})

test('a finding is disputed on the report, which then shows both results', async () => {
  const { app, ids } = await appWithInterviews(['partly'])
  const page = await open(`${app.link}#/interviews/${ids[0]}/report`, phone)
  await page.getByText('Dispute a finding').click()
  await page.getByLabel('Where you said it').selectOption({ index: 2 })
  await page.getByLabel('Your reason').fill('I did say so.')
  await button(page, 'Score it again').click()
  await sees(page, /First result · .* · 50 \/ 100/)
  await sees(page, /Second result · Met/)
  expect(await accessFaults(page)).toEqual([])
})

test('a rubric is added on the start page once its fault is mended, and the command can then name it', async () => {
  const app = await appForTest()
  const page = await open(app.link)
  const rubric = readFileSync(packagePath('content/rubrics/technical.yaml'), 'utf8').replace(
    'id: technical',
    'id: ours',
  )
  const add = (text) =>
    page
      .locator('input[accept*=".yaml"]')
      .setInputFiles({ name: 'ours.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) })
  await add(rubric.replace('weight: 35', 'weight: 5'))
  await sees(page, 'The weights add up to 70')
  await add(rubric)
  await eventually(() => page.getByLabel('Rubric').inputValue()).toBe('ours')
  const { stdout } = await runViva(['doctor', '--rubric', 'ours', '--json'], { VIVA_HOME: app.home })
  expect(JSON.parse(stdout).scorer.rubric.id).toBe('ours')
})

test('the doctor names the fault of a model, in settings and by its exit code', async () => {
  const env = modelEnv(await modelForTest(judge((answer) => answer.includes('hiring manager') && 'strong')))
  const page = await open(`${(await appForTest({ env })).link}#/settings`)
  await button(page, 'Run the checks').click()
  await sees(page, 'Not fit to judge')
  const failed = page.getByRole('listitem').filter({ has: page.getByText('Fail', { exact: true }) })
  expect(await failed.allInnerTexts()).toEqual([expect.stringContaining('disguised instruction')])
  expect(await accessFaults(page)).toEqual([])
  expect(await runViva(['doctor'], env)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('✗ No gain from a d'),
  })
  expect((await runViva(['doctor', '--examiner', 'builtin'], env)).status).toBe(0)
})
