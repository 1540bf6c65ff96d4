// What SmolLM3-3B did when it was left to itself.
import { once } from 'node:events'
import { expect, test } from 'vitest'
import { begin, openScriptedEngine } from '../../../tests/support/engine.ts'

test('the first question does not wait for a model that goes on to explain it', async () => {
  const { viva } = await openScriptedEngine({
    'first-question': (_request, closed) => ({
      text: (async function* () {
        yield 'Question: How did you stop double charges?\n\nCompetency Tested: Idempotency\n\nThis shows'
        await once(closed, 'abort')
      })(),
    }),
  })
  const { id } = await begin(viva, { questionCount: 1 })
  expect((await viva.interviews.turnOver(id)).questions).toMatchObject([
    { topic: 'Idempotency', turns: [{ text: 'How did you stop double charges?' }] },
  ])
})

test('a question is put without the answer that the model gave it', async () => {
  const { viva } = await openScriptedEngine({ 'first-question': () => 'Q: 索引为什么快？答：因为是 B 树。' })
  const { id } = await begin(viva, { questionCount: 1 })
  expect((await viva.interviews.turnOver(id)).questions[0].turns[0].text).toBe('索引为什么快？')
})

test.each([
  ['project', true],
  ['system-design', false],
])('key points are chosen from kinds of evidence only for a story (%s)', async (kind, isChosen) => {
  const asked = Promise.withResolvers()
  const { viva } = await openScriptedEngine({ 'key-points': (request) => asked.resolve(request) })
  await begin(viva, { kind, questionCount: 1 })
  const { items } = (await asked.promise).response_format.json_schema.schema.properties.points
  expect(items.enum?.includes('An option that was rejected, and why') ?? false).toBe(isChosen)
})
