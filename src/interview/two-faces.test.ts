// The standalone app and DSH on the same data, each with a model of its own.
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../tests/support/app.ts'
import { begin, goodAnswer, openScriptedEngine } from '../../tests/support/engine.ts'

async function faces(starter, overrides?) {
  const env = { VIVA_HOME: temporaryFolder() }
  const first = await openScriptedEngine(overrides, env, { asHost: starter === 'DSH' })
  const other = await openScriptedEngine({}, env, { asHost: starter !== 'DSH' })
  return { first, other, interview: await begin(first.viva, { questionCount: 1 }) }
}

test.each(['DSH', 'the app'])('scoring that %s has under way is left to its model', async (starter) => {
  const scoring = Promise.withResolvers()
  const { first, other, interview } = await faces(starter, { scorer: () => scoring.promise })
  await interview.say(goodAnswer, 'From the dashboard.')

  const { interviews } = other.viva
  await interviews.resumePending()
  expect(await interviews.settled(interview.id)).toMatchObject({
    model: starter === 'DSH' ? 'DSH' : 'viva serve',
    problem: { code: 'other-model' },
  })
  scoring.resolve()
  const { complete, questions } = await interview.report()
  expect(complete).toBe(true)
  expect((await interviews.view(interview.id)).problem).toBeNull()
  const { criterion } = questions[0].findings.find(({ verdict }) => verdict !== 'met')
  await expect(interviews.dispute(interview.id, { question: 1, criterion })).rejects.toThrow('Dispute it there')
  expect([first.prompts('scorer').length, other.model.requests.length]).toEqual([1, 0])
})

test.each(['DSH', 'the app'])(
  'an interview that %s left goes on in the other once the user says so',
  async (starter) => {
    const { first, other, interview } = await faces(starter)
    const { id, first: asked } = interview
    await first.viva.interviews.settled(id)
    const { interviews } = other.viva
    await interviews.act(id, { type: 'retry' })
    await first.viva.interviews.close()

    await interviews.act(id, { type: 'answer', text: goodAnswer, position: asked.position })
    const { problem } = await interviews.turnOver(id)
    expect(problem.message.en).toContain(new URL(other.model.url).host)
    expect(other.model.requests).toEqual([])

    await interviews.act(id, { type: 'retry' })
    expect(await interviews.turnOver(id)).toMatchObject({ waitingFor: 'candidate', position: 3, problem: null })
    await interviews.act(id, { type: 'end' })
    await interviews.settled(id)
    expect((await interviews.report(id)).counts.scored).toBe(1)
  },
)
