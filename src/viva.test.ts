// Promises that hold across the features, which each one's own tests see only in part.
import { readdirSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { temporaryFolder } from '../tests/support/app.ts'
import { begin, goodAnswer, openScriptedEngine } from '../tests/support/engine.ts'
import { promptOf } from '../tests/support/scripted-model.ts'
import { storeEverything } from '../tests/support/stored.ts'
import { draftRequestSchema } from './screening/opening.ts'
import { openViva } from './viva.ts'

const { signal } = new AbortController()

test("the coach's and an opening's calls need consent, and carry no contact details", async () => {
  const contact = 'Write to ada@example.com.'
  // A `cloud` model counts as remote even behind a local server.
  const { viva, model } = await openScriptedEngine(
    { other: () => `${goodAnswer} [F1]` },
    { VIVA_MODEL: 'scripted:cloud' },
  )
  const candidate = await begin(viva, { examiner: 'builtin', questionCount: 1, followUpLimit: 0 })
  await candidate.say(`${goodAnswer.slice(0, -1)}, as ada@example.com can confirm.`)
  const { id } = await candidate.report()
  const job = `Backend engineer\nRequirements:\n- Experience with PostgreSQL indexes. ${contact}`
  const calls = [
    () => viva.coach.rewrite({ interviewId: id, number: 1 }, signal),
    async () => (await viva.coach.convene(id, 'model'))(signal),
    () => viva.screening.openings.draft(draftRequestSchema.parse({ job, questionCount: 1 }), signal),
  ]
  for (const call of calls) await expect(call()).rejects.toMatchObject({ code: 'consent-needed' })
  expect(model.requests).toEqual([])

  await viva.models.settings.setAgreed('ollama.com', true)
  for (const call of calls) {
    await call()
    const sent = model.requests.splice(0).map(promptOf).join('\n')
    expect(sent).toMatch(/can confirm|PostgreSQL indexes/)
    expect(sent).not.toContain('ada@example.com')
  }
})

test('an ephemeral engine writes nothing for any feature', async () => {
  const home = temporaryFolder()
  const viva = await openViva({ env: { VIVA_HOME: home }, ephemeral: true })
  onTestFinished(() => viva.close())
  const { report } = await storeEverything(viva)
  const debrief = await viva.coach.convene(report.id)
  await debrief(signal)
  await viva.interviews.settled((await viva.coach.retry({ interviewId: report.id, number: 1 })).id)
  expect(readdirSync(home)).toEqual([])
})
