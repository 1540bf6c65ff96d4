import PQueue from 'p-queue'
import type { Agent, Context, ModelChoice } from './context.ts'
import { sessionController } from './conversations.ts'
import { requiredService } from './services.ts'

interface DefaultModel {
  saveSelection: (choice: ModelChoice) => Promise<void>
}

/** From 0.2, an agent holds its own choice. */
type ChoosingAgent = Agent & { model?: { select(choice: ModelChoice): unknown } }

const selections = new PQueue({ concurrency: 1 })

/** Leaves the user's default model alone. On 0.1.0 a restart forgets a choice that no request has used. */
export async function setConversationModel(ctx: Context, agent: ChoosingAgent, choice: ModelChoice): Promise<void> {
  if (agent.model) {
    await agent.model.select(choice)
    return
  }
  // The host's call also saves the choice as the default. That one save is skipped: putting the old
  // default back would rewrite the user's settings, and a crash in between would leave the wrong one.
  await selections.add(async () => {
    const defaults = requiredService<DefaultModel>(ctx, 'agentDefaultModel')
    const save = defaults.saveSelection
    defaults.saveSelection = async (saved) => {
      if (saved.provider !== choice.provider || saved.model !== choice.model) await save.call(defaults, saved)
    }
    try {
      await sessionController(ctx).selectModel({ sessionId: agent.id, ...choice })
    } finally {
      // The method comes from the prototype, which shows through again.
      Reflect.deleteProperty(defaults, 'saveSelection')
    }
  })
}
