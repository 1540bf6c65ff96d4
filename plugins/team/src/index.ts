import { beforeStep, onIdle, onLogged } from '../../host/src/agent-events.ts'
import { afterBoot, homePath } from '../../host/src/boot.ts'
import type { Context } from '../../host/src/context.ts'
import { hasConversations, whenConversationsExist } from '../../host/src/conversations.ts'
import { isBackgroundResult, relayMessage } from '../../host/src/messages.ts'
import { answerPage } from '../../host/src/page-channel.ts'
import { addPromptSection } from '../../host/src/prompt.ts'
import { warn } from '../../host/src/services.ts'
import { readConfig } from '../../host/src/validate.ts'
import { type Config, configSchema } from './core/config.ts'
import { passLimitDown } from './core/control.ts'
import { afterTurn, collectMail, dropArchived, recover } from './core/delivery.ts'
import { guides } from './core/guide.ts'
import { takeLock } from './core/lock.ts'
import { noteBackgroundResult } from './core/progress.ts'
import { memberOf, standingOf } from './core/roster.ts'
import { Store } from './core/store.ts'
import { showTitle } from './core/titles.ts'
import { panelOf } from './core/views.ts'
import { conversationOf, hostOf, isDoorbell, pluginName } from './dsh-host.ts'
import { offerToolsByRole } from './role-tools.ts'

export const name = pluginName
export const inject = ['tools', 'systemPrompt']

/** DSH exits on an error that nothing handles. */
function safely(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error: unknown) => warn(name, error))
}

function start(ctx: Context, config: Config): void {
  ctx.effect(() => takeLock(homePath(ctx, 'viva-team', 'lock')))
  const store = new Store(homePath(ctx, 'viva-team', 'state.json'))
  const teams = { host: hostOf(ctx), store, config }

  offerToolsByRole(ctx, teams)
  addPromptSection(ctx, { name, text: (agent) => (agent ? guides[standingOf(store.state, agent.id)] : '') })

  beforeStep(ctx, async ({ agent, step, messages }) => {
    const userSpoke = messages.some(({ source }) => source.kind === 'user')
    if (messages.some(isBackgroundResult)) store.update((draft) => noteBackgroundResult(draft, agent.id))
    const batch = await collectMail(teams, conversationOf(ctx, agent), { startsTurn: step === 1, userSpoke })
    const others = messages.filter((message) => !isDoorbell(message))
    return batch ? [{ ...relayMessage(batch.from, batch.text), id: batch.id }, ...others] : others
  })
  onIdle(ctx, (agent) => safely(() => afterTurn(teams, conversationOf(ctx, agent))))
  onLogged(ctx, 'sandbox/mode', (id) => safely(() => passLimitDown(teams, id)))
  onLogged(ctx, 'session/title', (id) =>
    safely(() => {
      const conversation = memberOf(store.state, id) && teams.host.loaded(id)
      if (conversation) showTitle(teams, conversation)
    }),
  )

  answerPage(ctx, 'viva-team', () => {
    dropArchived(teams)
    return panelOf(teams)
  })
  afterBoot(ctx, () => safely(() => recover(teams)))
}

export function apply(ctx: Context, settings: unknown): void {
  const config = readConfig(name, configSchema, settings)
  if (!config) return
  whenConversationsExist(ctx, (inner) => safely(() => start(inner, config)))
  afterBoot(ctx, () => {
    if (!hasConversations(ctx))
      warn(name, 'this profile has no sidebar conversations, so teams are off. Use the web profile.')
  })
}
