// The engine in this process, on a real database, for tests that need no face.
import { onTestFinished } from 'vitest'
import { readSample } from '../../src/content.ts'
import { newInterviewSchema, type Action, type NewInterview } from '../../src/interview/options.ts'
import type { HostModels } from '../../src/model/model.ts'
import { openViva, type Viva } from '../../src/viva.ts'
import { modelEnv, temporaryFolder } from './app.ts'
import { withDatabase } from './postgres.ts'
import { roleOf, scriptedExaminer, type ScriptedRole } from './scripted-examiner.ts'
import { promptOf, startScriptedModel } from './scripted-model.ts'

export async function openEngine(env: NodeJS.ProcessEnv = {}, hostModels?: HostModels) {
  const viva = await openViva({ env: withDatabase({ VIVA_HOME: temporaryFolder(), ...env }), hostModels })
  onTestFinished(() => viva.close())
  return viva
}

/** The engine with the scripted model as its examiner. */
export async function openScriptedEngine(
  overrides: Parameters<typeof scriptedExaminer>[0] = {},
  env: NodeJS.ProcessEnv = {},
  { asHost = false } = {},
) {
  const model = await startScriptedModel(scriptedExaminer(overrides))
  onTestFinished(() => model.close())
  const host: HostModels = { modelOf: () => viva.models.settings.modelFor('scorer'), offered: async () => [] }
  const viva = await openEngine({ ...modelEnv(model), ...env }, asHost ? host : undefined)
  const prompts = (role: ScriptedRole): string[] =>
    model.requests.filter((request) => roleOf(request) === role).map(promptOf)
  return { viva, model, prompts }
}

export async function begin({ interviews }: Viva, input: Partial<NewInterview> = {}) {
  const { id } = await interviews.start(newInterviewSchema.parse({ ...readSample(input.language ?? 'en'), ...input }))
  const act = async (action: { type: Action['type']; text?: string }) => {
    const { position } = await interviews.turnOver(id)
    await interviews.act(id, { ...action, position } as Action)
    return interviews.turnOver(id)
  }
  return {
    id,
    act,
    first: await interviews.turnOver(id),
    async say(...answers: string[]) {
      for (const text of answers) await act({ type: 'answer', text })
      return interviews.view(id)
    },
    /** Ends the interview, and gives the finished report. */
    async report() {
      await interviews.act(id, { type: 'end' })
      await interviews.settled(id)
      return interviews.report(id)
    },
  }
}

export const goodAnswer =
  'At the time checkout timed out during sales. First I profiled it and found that two queries were the bottleneck. ' +
  'Then I added an index. We measured it on the dashboard, and p99 dropped from 850 ms to 220 ms.'
