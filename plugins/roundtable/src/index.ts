import type * as z from 'zod/mini'
import type { Agent, Context } from '../../host/src/context.ts'
import { readersLanguage } from '../../host/src/language.ts'
import { untilUnload } from '../../host/src/lifetime.ts'
import { modelOf } from '../../host/src/llm.ts'
import { type ShowProgress, withProgress } from '../../host/src/progress.ts'
import { askSeat } from '../../host/src/seats.ts'
import { registerTool } from '../../host/src/tools.ts'
import { readConfig, validate } from '../../host/src/validate.ts'
import { deriveVerify } from './core/derive-verify.ts'
import { runRoundtable } from './core/roundtable.ts'
import type { Progress, Speak } from './core/types.ts'
import { type Wording, wordings } from './core/wording.ts'
import { configSchema, type Seat, serviceOptions, toolParameters } from './settings.ts'

export const name = 'dsh-viva-roundtable'
export const inject = ['tools', 'systemPrompt']

/** With an `agent`, seats use its model and workspace, and progress shows in its conversation. */
interface Caller {
  agent?: Agent
  signal?: AbortSignal
}

export type RoundtableService = ReturnType<typeof createService>

function progressShownBy(show: ShowProgress, words: Wording): (progress: Progress) => void {
  let place = { phases: [''], position: 0, revisions: 0 }
  let heard: string[] = []
  return (progress) => {
    if (progress.type === 'phase') {
      place = progress
      heard = place.revisions > 0 ? [words.revision(place.revisions)] : []
    } else if (progress.type === 'failure') {
      heard.push(`${words.nameOf(progress.failure.seat)}: ${words.failed}`)
    } else {
      const { seat, stance, verdict = 'undecided' } = progress.remark
      heard.push(`${words.nameOf(seat)}: ${stance ? words.stances[stance] : words.verdicts[verdict]}`)
    }
    const stages = place.phases.map((phase, index) =>
      [`${words.roundtable} ${index + 1}. ${words.nameOf(phase)}`, ...(index === place.position ? heard : [])].join(
        ' · ',
      ),
    )
    show(stages, place.position)
  }
}

function createService(ctx: Context, { turnTimeoutSeconds, ...defaults }: z.output<typeof configSchema>) {
  const bounded = untilUnload(ctx)

  function speakerFor(seats: Seat[], caller: Agent | undefined, signal: AbortSignal): Speak {
    const usual = modelOf(ctx, caller)
    return ({ speaker, system, prompt }) => {
      const seat = seats.find(({ id }) => id === speaker)
      const { provider = usual.provider, model = usual.model, tools = [] } = seat ?? {}
      const choice = provider === usual.provider && model === usual.model ? usual : { provider, model }
      const timeoutMs = turnTimeoutSeconds * 1000
      return askSeat(ctx, { plugin: name, caller, model: choice, tools, system, prompt, signal, timeoutMs })
    }
  }

  return {
    async runRoundtable(options: z.input<typeof serviceOptions> & Caller) {
      const given = validate(serviceOptions, options, 'options')
      const seats = given.seats?.length ? given.seats : (defaults.seats ?? [])
      const signal = bounded(options.signal)
      const speak = speakerFor(seats, options.agent, signal)
      const words = wordings[readersLanguage(ctx, options.agent)]
      return withProgress(ctx, options.agent, (show) =>
        runRoundtable(speak, { ...defaults, ...given, seats, signal, onProgress: progressShownBy(show, words) }),
      )
    },

    async deriveVerify(question: string, rounds?: number, caller: Caller = {}) {
      const signal = bounded(caller.signal)
      return deriveVerify(speakerFor([], caller.agent, signal), question, rounds, signal)
    },
  }
}

export function apply(ctx: Context, settings: unknown): void {
  const config = readConfig(name, configSchema, settings)
  if (!config) return
  const service = createService(ctx, config)
  ctx.provide('vivaRoundtable', service)
  registerTool(ctx, {
    name: 'roundtable',
    description:
      'Has several seats and a moderator deliberate on a hard decision, at a cost of about 20 model calls. ' +
      'Gives a verdict (proceed, revise, reject or undecided) and a report. Pass any dissent on to the user.',
    parameters: toolParameters,
    async run(args, call) {
      const { verdict, report } = await service.runRoundtable({ ...args, ...call })
      return { verdict, report }
    },
  })
}
