import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { begin, goodAnswer, openEngine, openScriptedEngine } from '../../tests/support/engine.ts'
import { packagePath } from '../package-root.ts'
import { LONGEST_RUBRIC, parseRubric } from './rubric-file.ts'

const example = /```yaml\n([^]*?)```/.exec(readFileSync(packagePath('docs/rubrics.md'), 'utf8'))[1]
const read = (text) => parseRubric(text, 'mine.yaml')

test("the manual's example scores an interview by its own dimensions and criteria", async () => {
  const { viva, prompts } = await openScriptedEngine({ prober: () => 'NEXT' })
  await viva.rubrics.save(await read(example))
  const candidate = await begin(viva, { questionCount: 1, rubric: 'support' })
  await candidate.say(goodAnswer)
  expect((await candidate.report()).dimensions).toMatchObject([
    { id: 'solution', weight: 60, score: 83 },
    { id: 'care', weight: 40, score: 100 },
  ])
  expect(prompts('scorer')[0]).toContain("listens: States the customer's need before the fix")
})

test('the version follows the content, and not its layout', async () => {
  const { version } = await read(example)
  for (const same of [
    `# Ours\n${example}`,
    example.replaceAll('\n', '\r\n'),
    example.replaceAll('\n', '\r'),
    example.replaceAll(': ', ':\u00A0'),
    JSON.stringify(parse(example)),
  ]) {
    expect((await read(same)).version).toBe(version)
  }
  expect((await read(example.replace('Polite.', 'Civil.'))).version).not.toBe(version)
})

test.each([
  ['weight: 40', 'weight: 30', 'The weights add up to 90'],
  ['weight: 40', 'weight: 40%', 'dimensions.1.weight: Give the weight as a plain number'],
  ['weight: 40', 'weight: -40', 'above 0'],
  ['weight: 40', 'wieght: 40', 'wieght'],
  ['Polite., ', '', '"care" has 4 levels'],
  ['Polite.', 'Distant.', 'Two levels of "care" read the same'],
  ['id: care', 'id: Solution', 'used twice'],
  ['id: listens', 'id: result', 'used twice'],
  ['id: listens', 'id: K1', 'reserved'],
  ['id: care', 'id: constructor', 'reserved'],
  ['id: care', 'id: 关怀', 'ASCII letters'],
  ['keyPointShare: 0.7', 'keyPointShare: 1', 'would count for nothing'],
  ['keyPointShare: 0.7', 'keyPointShare: 0', 'No dimension counts'],
  ['keyPointShare: 0.7', 'keyPointShare: 70', 'from 0 to 1'],
  ['rule: outcome', 'rule: charm', 'own-action'],
  ['[experience, behavioural]', '[trivia]', 'knowledge'],
  ['- id: listens', '- id: listens\n        kinds: [design]', 'No criterion applies to knowledge questions'],
  [/ {4}criteria:\n {6}- id: listens[^]*/, '', 'Nothing scores "care"'],
  ['name: Care', 'name: ""', 'dimensions.1.name'],
  ['    name: Care', '\tname: Care', /not valid YAML or JSON: .* line \d+/],
  ['weight: 40', 'weight: 40\n    weight: 40', 'must be unique'],
  [/^[^]*$/, '', 'holds no rubric'],
  [/^[^]*$/, 'Just some notes.', 'holds no rubric'],
  ['id: support', `# ${'x'.repeat(LONGEST_RUBRIC)}`, 'over the limit'],
])('fault %#, at %s, is refused with its cause', async (right, wrong, cause) => {
  const problem = await read(example.replace(right, wrong)).catch((error) => error)
  expect(problem.text.en).toMatch(cause)
  expect(problem.text.zh).toContain('mine.yaml')
})

test('a shipped rubric cannot be replaced or removed, and a name is never a path', async () => {
  const { rubrics } = await openEngine()
  const namesake = await read(example.replace('id: support', 'id: technical'))
  await expect(rubrics.save(namesake)).rejects.toMatchObject({ code: 'rubric-id-taken' })
  await expect(rubrics.delete('technical')).rejects.toMatchObject({ kind: 'missing' })
  await expect(rubrics.get('../rubrics/technical')).rejects.toMatchObject({ code: 'no-such-rubric' })
  expect((await rubrics.list()).map(({ id }) => id)).toEqual(['default', 'technical', 'leadership'])
})
