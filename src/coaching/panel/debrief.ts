// A hiring manager, a peer and a sceptic discuss a report at the roundtable. They are shown findings and no
// scores, and what they say is kept apart from the interview, so it can change nothing in it.
import { MODERATOR } from '../../../plugins/roundtable/src/core/limits.ts'
import { runRoundtable } from '../../../plugins/roundtable/src/core/roundtable.ts'
import type { Speak } from '../../../plugins/roundtable/src/core/types.ts'
import { standardOf } from '../../interview/briefs.ts'
import type { Interview } from '../../interview/interview.ts'
import { REPLY_TOKENS, type ModelGateway, type Work } from '../../model/gateway.ts'
import { buildReport } from '../../report/build-report.ts'
import { openingOf } from '../../text/opening.ts'
import { oneLine } from '../../text/plain.ts'
import { estimateTokens, fillBudget } from '../../text/tokens.ts'
import { nothingToDiscuss, panelCitedNothing } from '../problems.ts'
import { seats, type Debrief, type Speaker } from '../views.ts'
import { exhibitsIn, type Exhibit } from './exhibits.ts'
import { checkedRemark, copiesFindings } from './remarks.ts'
import { ruleVoices } from './rule-voices.ts'
import { wording } from './wording.ts'

const PANEL_VERSION = 'panel-1'
const QUOTE_TOKENS = 36
const MOST_PROMPT_TOKENS = 4000
/** Of a prompt, what the findings may take. The rest is for the task and for what has been said. */
const FINDINGS_SHARE = 0.4
const LONGEST_REMARK = 2400
const LEAST_CONTEXT_CHARS = 2200

/** Who speaks for the seats, and how much they can be told. */
interface Voices {
  model: string | null
  rounds: number
  promptTokens: number
  speak(labels: ReadonlySet<string>): Speak
  /** Why a model failed, if it did. The roundtable keeps only the message. */
  failure?: unknown
}

function modelVoices(gateway: ModelGateway, work: Work, citeAgain: string): Voices {
  const model = gateway.modelFor('scorer')
  const voices: Voices = {
    model: model.id,
    rounds: 2,
    promptTokens: Math.min(MOST_PROMPT_TOKENS, model.contextTokens - REPLY_TOKENS),
    speak:
      (labels) =>
      async ({ system, prompt }) => {
        for (const user of [prompt, `${prompt} ${citeAgain}`]) {
          const asked = { role: 'coach', version: PANEL_VERSION, temperature: 0.5, system, user } as const
          if (voices.failure) throw voices.failure
          const reply = await gateway
            .ask(model, asked, work, (soFar) => soFar.length > LONGEST_REMARK || copiesFindings(soFar))
            .catch((error: unknown) => {
              throw (voices.failure = error)
            })
          const remark = checkedRemark(reply, labels)
          if (remark) return remark
        }
        throw panelCitedNothing()
      },
  }
  return voices
}

/** A debrief decides nothing, so its chair is never asked a second time for a verdict. */
const withoutRuling =
  (speak: Speak): Speak =>
  async (turn) =>
    turn.speaker === MODERATOR ? `${await speak(turn)}\n[VERDICT:proceed]` : speak(turn)

export interface PanelOptions {
  /** Null lets rules speak. */
  gateway: ModelGateway | null
  work: Work
  onSpoken?: ((speaker: Speaker) => void) | undefined
}

export async function holdDebrief(interview: Interview, { gateway, work, onSpoken }: PanelOptions): Promise<Debrief> {
  const report = buildReport(interview)
  const { language, mask, rubric } = standardOf(interview.setup)
  const words = wording[language]
  const all = exhibitsIn(report, rubric)
  if (report.pending || all.length === 0) throw nothingToDiscuss()

  const byRules = ruleVoices(all, language)
  const voices: Voices = gateway
    ? modelVoices(gateway, work, words.citeAgain)
    : {
        model: null,
        rounds: 1,
        promptTokens: MOST_PROMPT_TOKENS,
        speak:
          () =>
          async ({ speaker }) =>
            byRules[speaker as Speaker],
      }

  const lineOf = ({ label, question, finding }: Exhibit): string => {
    const quote = finding.quotes[0] && ` “${openingOf(oneLine(mask(finding.quotes[0].text)), QUOTE_TOKENS)}”`
    return `${label} ${mask(question.topic)} | ${mask(finding.name)} | ${words.verdicts[finding.verdict]}${quote ?? ''}`
  }
  const shown = fillBudget(all, voices.promptTokens * FINDINGS_SHARE, lineOf)
  const skipped = report.questions.filter(({ status }) => status === 'skipped').map(({ topic }) => mask(topic))
  const topic = [
    words.topic(report.title) + (report.examiner === 'builtin' ? ` ${words.unchecked}` : ''),
    ...shown.toSorted((a, b) => a.question.number - b.question.number).map(lineOf),
    ...(skipped.length > 0 ? [words.skipped(skipped.join(', '))] : []),
  ].join('\n')
  // The roundtable counts characters. What is said may be all Chinese, whatever the findings are in.
  const roomInChars =
    ((voices.promptTokens - estimateTokens(topic)) / estimateTokens((language === 'zh' ? '字' : 'a').repeat(10))) * 10

  const speak = voices.speak(new Set(shown.map(({ label }) => label)))
  const { transcript, failures } = await runRoundtable(withoutRuling(speak), {
    topic,
    language,
    seats: seats.map((id) => ({ id, persona: words.personas[id] })),
    phases: [{ id: 'debrief', brief: words.brief }],
    moderatorPersona: words.chair,
    roundsPerPhase: voices.rounds,
    maxRevisions: 0,
    contextChars: topic.length + Math.max(LEAST_CONTEXT_CHARS, Math.floor(roomInChars)),
    signal: work.signal,
    onProgress: (progress) => progress.type === 'remark' && onSpoken?.(progress.remark.seat as Speaker),
  })
  if (voices.failure) throw voices.failure
  const remarks = transcript.filter(({ text }) => text).map(({ seat, text }) => ({ speaker: seat as Speaker, text }))
  if (remarks.length === 0) throw panelCitedNothing()

  const said = remarks.map(({ text }) => text).join('\n')
  const firstCited = ({ label }: Exhibit): number => said.indexOf(`[${label}]`)
  return {
    model: voices.model,
    language,
    findings: all
      .filter((exhibit) => firstCited(exhibit) >= 0)
      .toSorted((a, b) => firstCited(a) - firstCited(b))
      .map(({ label, question, finding: { name, verdict, quotes } }) => ({
        label,
        number: question.number,
        name,
        verdict,
        quote: quotes[0]?.text ?? null,
      })),
    remarks,
    silent: gateway ? [...new Set(failures.map(({ seat }) => seat as Speaker))] : [],
  }
}
