import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesHolding, runViva, temporaryFolder } from '../support/app.ts'
import { accessFaults, appForTest, button, newInterview, sees, shareBrowser } from '../support/browser.ts'

const open = shareBrowser()
const code = 'function chargeOrder(order) {\n  if (order.paid) return\n  ledger.append(order)\n}'

function shop() {
  const folder = join(temporaryFolder(), 'shop')
  mkdirSync(folder)
  writeFileSync(join(folder, 'pay.js'), code)
  writeFileSync(join(folder, '.env'), 'KEY=1')
  return folder
}

test('the page uploads, adds a folder, searches and removes, and an interview shows the code', async () => {
  const app = await appForTest()
  const page = await open(`${app.link}#/library`, { viewport: { width: 390, height: 800 } })
  await sees(page, 'Nothing here yet')
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
  await page
    .locator('input[type=file]')
    .setInputFiles([file('bad.json', '['), file('题库.csv', '问题,答案\n什么是<b>缓存</b>穿透？,鼹鼠')])
  await sees(page, 'not valid JSON')
  await sees(page, '1 question')
  await page.getByLabel('A folder or repository').fill(shop())
  await button(page, 'Add').click()
  await sees(page, 'shop/.env')
  await page.getByRole('searchbox').fill('缓存')
  await sees(page, '什么是<b>缓存</b>穿透？')
  expect(await accessFaults(page)).toEqual([])

  await button(page, 'Remove “题库.csv”').click()
  await button(page, 'Remove').click()
  await sees(page, 'Nothing matches')
  expect(filesHolding(app.home, '鼹鼠')).toEqual([])

  await page.goto((await newInterview(app, { kind: 'technical' })).link)
  await sees(page, 'shop/pay.js:1-4')
  expect(await page.locator('code').textContent()).toBe(code)
})

test('the built command adds, lists, searches and removes, and a bad path stops no other', async () => {
  const env = { VIVA_HOME: temporaryFolder() }
  const library = (...args) => runViva(['library', ...args], env)
  const added = await library('add', join(env.VIVA_HOME, 'absent'), shop(), '--json')
  expect(added).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no file or folder') })
  expect(JSON.parse(added.stdout)).toMatchObject([{ added: 1, source: { name: 'shop', code: 1 } }])
  expect((await library('search', 'charge')).stdout).toContain('shop/pay.js:1-4')
  expect((await library('remove', 'shop')).status).toBe(0)
  expect(JSON.parse((await library('list', '--json')).stdout)).toEqual([])
})
