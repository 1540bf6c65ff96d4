// Viva's plugins in one profile. A further one needs a row in `plugins` and its calls in the worker's job.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { deliberation, speakerOf } from '../support/deliberation.ts'
import { call, Cast, direct } from '../support/dsh-team.ts'
import { toolResults } from '../support/dsh-web.ts'
import { createDsh } from '../support/dsh.ts'
import { promptOf, startScriptedModel } from '../support/scripted-model.ts'

/** Each package's folder, and the tools that it must offer a conversation. */
const plugins = {
  '.': ['resume_reader', 'report_writer'],
  'plugins/team': ['new_conversation'],
  'plugins/bilingual': [],
  'plugins/roundtable': ['roundtable'],
  'plugins/plan': ['run_plan'],
}

const cast = new Cast()
const speakers = deliberation([], { checker: () => '{"kind":"command","command":"cat NOTES","expect":"released"}' })
let model, dsh, web

beforeAll(async () => {
  model = await startScriptedModel((request, closed) => (speakerOf(request) ? speakers : cast.script)(request, closed))
  dsh = await createDsh(model.url)
  await dsh.add('web', ...Object.keys(plugins))
  web = await dsh.web()
})

afterAll(async () => {
  await dsh?.close()
  await model?.close()
})

test("a team's worker deliberates, runs a plan with a derived check, and outlives the plugins", async () => {
  const objective = 'Write the release notes'
  const plan = {
    objective,
    acceptance: [{ kind: 'command', command: 'test -s NOTES' }],
    steps: [{ goal: 'Write them', action: 'echo released > NOTES' }],
  }
  const seats = [{ id: 'editor', persona: 'You read closely.', tools: ['read'] }]
  const job = [
    [call('roundtable', { topic: objective, seats }), '"verdict":"proceed"'],
    [
      call('run_plan', { objective, planJson: JSON.stringify(plan) }),
      /^{"status":"done".*cat NOTES \(expect: released/,
    ],
    [call('jd_parser', { path: 'NOTES' }), /^{"job":"job-/],
    [call('bash', { command: 'cat NOTES', description: 'Read' }), 'must be bilingual'],
    [call('bash', { command: 'cat NOTES', description: '中文:“读取说明” 英文:“Read the notes”' }), 'released'],
  ]

  const team = direct(web, cast)
  const leader = await team.start('leader')
  expect(leader.tools).toEqual(expect.arrayContaining(Object.values(plugins).flat()))
  const worker = await team.hire(leader, 'writer', {}, ...job.map(([reply]) => reply), 'The notes are written.')
  await leader.reads('The notes are written.')

  const results = toolResults(await web.events(worker.id))
  expect(results).toEqual(job.map(([, result]) => expect.stringMatching(result)))
  expect(readFileSync(join(dsh.workspace, 'NOTES'), 'utf8')).toBe('released\n')

  const seat = model.requests.find((request) => speakerOf(request) === 'editor')
  expect(seat.tools.map((tool) => tool.function.name)).toEqual(['read'])
  expect(promptOf(seat)).not.toMatch(/worker|中文/)
  expect(web.output()).not.toContain('dsh-viva')
  expect(dsh.hostPackages()).toEqual([])

  await team.quiet()
  await web.stop()
  await dsh.remove('web', 'dsh-viva', ...['team', 'bilingual', 'roundtable', 'plan'].map((name) => `dsh-viva-${name}`))
  await web.restart()
  expect(toolResults(await web.events(worker.id))).toEqual(results)
  expect(await team.invoke(worker, 'bash', { command: 'cat NOTES', description: 'Read' })).toBe('released\n')
})
