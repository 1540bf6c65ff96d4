// Set VIVA_MODEL_URL and VIVA_MODEL to run this against a server of your own.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startApp } from '../support/app.ts'
import { startInterview } from '../support/candidate.ts'
import { startOllama } from './ollama.ts'

const answers = {
  en: [
    'Providers send the same callback more than once, so I keyed each event on the provider id and put a unique index on it. The insert and the balance update share one transaction. I rejected a Redis lock because it can expire mid-write. Reconciliation has shown zero double charges in 14 months.',
    'I compared our ledger with the bank statement every night, and alerted on any difference.',
    'A transaction makes several writes atomic, and an index lets the database find rows without scanning the table. I check the plan with EXPLAIN before adding one, because each index slows writes.',
  ],
  zh: [
    '支付渠道会重复发送回调，所以我用渠道流水号建了唯一索引，插入事件和更新余额放在同一个事务里。我没有用 Redis 锁，因为锁可能在写入中途过期。上线 14 个月，对账没有发现重复扣款。',
    '我每晚把账本和银行对账单比对一次，有差异就告警。',
    '事务保证多次写入的原子性，索引让数据库不必扫描全表。加索引前我会先看执行计划，因为每个索引都会拖慢写入。',
  ],
}

let server
let app
beforeAll(async () => {
  const own = Object.entries(process.env).filter(([name]) => /^VIVA_(?:MODEL|API_KEY|ALLOW_REMOTE|CONTEXT)/.test(name))
  server = process.env.VIVA_MODEL_URL ? { env: Object.fromEntries(own), stop() {} } : await startOllama()
  app = await startApp({ env: server.env })
})
afterAll(async () => {
  await app?.stop()
  server?.stop()
})

async function timed(label, work) {
  const started = performance.now()
  const result = await work()
  console.log(`${label}: ${((performance.now() - started) / 1000).toFixed(1)} s`)
  return result
}

test.each(['en', 'zh'] as const)(
  'a real model finishes an interview in %s, and what it could not score is said',
  async (language) => {
    const candidate = await startInterview(app, { language, questionCount: 2 })
    let view = await timed('First question', () => candidate.myTurn())
    let retries = 2
    for (let said = 0; view.status !== 'ended'; view = await timed('Reply', () => candidate.myTurn())) {
      if (view.problem) console.log(`Problem: ${view.problem.message.en}`)
      if (!view.problem) await candidate.send('answer', answers[language][said++ % answers[language].length])
      else await candidate.send(retries-- > 0 ? 'retry' : view.canSkip ? 'skip' : 'end')
    }
    const report = await timed('Report', () => candidate.report())
    const calls = await (await app.api('GET', `interviews/${candidate.id}/calls`)).json()
    console.table(calls, ['role', 'isWarmUp', 'outcome', 'inputTokens', 'outputTokens', 'milliseconds'])
    console.log(calls.map(({ role, reply }) => `${role}: ${reply}`).join('\n'))
    console.log(await (await app.api('GET', `interviews/${candidate.id}/report.md`)).text())

    expect(report.examiner).toBe('model')
    expect(report.questions.length).toBeGreaterThan(0)
    for (const { status, score, problem, findings, turns } of report.questions) {
      expect({ hasScore: score !== null, hasCause: problem !== null }).toEqual({
        hasScore: status !== 'unscored',
        hasCause: status === 'unscored',
      })
      for (const { turn, start, end, text } of findings.flatMap(({ quotes }) => quotes))
        expect(turns[turn].text.slice(start, end)).toBe(text)
    }
  },
)
