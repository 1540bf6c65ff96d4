import { expect, test } from 'vitest'
import { isChecked } from './scope.ts'
import { configSchema, readEnvironment } from './settings.ts'

const caption = { description: { description: 'A few words for display.' } }
const environment = (values = {}) =>
  readEnvironment(
    Object.fromEntries(Object.entries(values).map(([key, value]) => [`DSH_BILINGUAL_DESCRIPTION_${key}`, value])),
  )
const checked = (name, parameters, values = {}, exempt = []) => isChecked(name, parameters, exempt, environment(values))

test('checks a tool that has a description, and without a schema only a shell tool', () => {
  expect([checked('deploy', caption), checked('bash', { command: {} })]).toEqual([true, false])
  expect([checked('pwsh', undefined), checked('deploy', undefined)]).toEqual([true, false])
})

test('leaves alone a description that is content, unless the tool is named', () => {
  expect(checked('team_task_create', caption)).toBe(false)
  expect(checked('mcp__tracker__create_issue', caption)).toBe(false)
  expect(checked('file_bug', { description: { description: 'The body, in Markdown.' } })).toBe(false)
  expect(checked('mcp__remote__run', caption, { EXTRA_TOOLS: 'other, mcp__remote__run' })).toBe(true)
})

test('the shell scope keeps shell and extra tools, and an exemption wins over both', () => {
  const shell = { SCOPE: 'Shell', EXTRA_TOOLS: 'deploy' }
  expect(['bash', 'deploy', 'subagent'].map((name) => checked(name, caption, shell))).toEqual([true, true, false])
  expect(['bash', 'deploy'].map((name) => checked(name, caption, shell, ['bash', 'dep*']))).toEqual([false, false])
})

test('only 1 and true disable the plugin', () => {
  expect(['1', 'TRUE', '0', ''].map((DISABLE) => environment({ DISABLE }).disabled)).toEqual([true, true, false, false])
})

test('a language that has no known script is a configuration error', () => {
  const withCode = (code) =>
    configSchema.safeParse({ languages: [code, 'en'].map((tag) => ({ code: tag, label: tag })) })
  expect(['ko', 'ru', 'zh-TW', 'Chinese', '??'].map((code) => withCode(code).success)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ])
})
