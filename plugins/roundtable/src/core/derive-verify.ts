import { CHECK_FORMAT, checkSchema, type Check } from './check.ts'
import { clip } from './fit.ts'
import { jsonIn } from './json-reply.ts'
import { LIMITS } from './limits.ts'
import type { Speak } from './types.ts'
import { wordings } from './wording.ts'

const PROPOSE = 'Write the one check that best shows this.'
const CHALLENGE = 'Could that check pass although the goal was missed? If so, write a stricter one. If not, repeat it.'

/** The engineer proposes a check for `question`, and in each further round the sceptic tightens it. */
export async function deriveVerify(speak: Speak, question: string, rounds = 2, signal?: AbortSignal): Promise<Check> {
  if (question.trim() === '') throw new Error('deriveVerify needs a question.')
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > LIMITS.roundsPerPhase) {
    throw new Error(`deriveVerify takes 1 to ${LIMITS.roundsPerPhase} rounds.`)
  }
  let reply = ''
  for (let round = 1; round <= rounds; round += 1) {
    signal?.throwIfAborted()
    const speaker = round === 1 ? 'engineer' : 'sceptic'
    const task = round === 1 ? PROPOSE : `Proposed check:\n${clip(reply, LIMITS.reply)}\n\n${CHALLENGE}`
    const system = `${wordings.en.seats[speaker]}\n\n${CHECK_FORMAT}\n\nReply with the check's JSON alone.`
    reply = await speak({ speaker, system, prompt: `${clip(question, LIMITS.reply)}\n\n${task}`, signal })
  }
  try {
    return checkSchema.parse(jsonIn(reply))
  } catch (cause) {
    throw new Error(`The roundtable gave no valid check. Its last reply was: ${clip(reply, 300)}`, { cause })
  }
}
