// An opening with known questions, and a scripted scorer whose verdicts an answer chooses.
import { readSample } from '../../src/content.ts'
import { newOpeningSchema } from '../../src/screening/opening.ts'
import type { Viva } from '../../src/viva.ts'
import { findings } from './scripted-examiner.ts'
import { promptOf, type ChatRequest } from './scripted-model.ts'

export const coreQuestions = [
  {
    text: 'How do you prevent a cache stampede?',
    topic: 'Caching',
    keyPoints: [{ text: 'One request rebuilds the entry' }, { text: 'Expiry times are spread out' }],
  },
  {
    text: 'How do you find why a query is slow?',
    topic: 'Slow queries',
    keyPoints: [{ text: 'Reads the execution plan' }, { text: 'Compares estimated with actual rows' }],
  },
]

export const openingInput = {
  job: readSample('en').job,
  questions: coreQuestions,
  readers: 'The hiring team at Acme',
  followUpLimit: 0,
}

/** An answer that holds "vaguely" is `partly` right throughout, one with "wrongly" is `wrong`, and any other `met`. */
export function scorerByWord(request: ChatRequest): string {
  const prompt = promptOf(request)
  const verdict = prompt.includes('vaguely') ? 'partly' : prompt.includes('wrongly') ? 'wrong' : 'met'
  return findings(request, (check) =>
    verdict === 'met' || check === 'claim'
      ? { cite: [1], verdict: 'met' }
      : { cite: [1], verdict, reason: 'Say more.' },
  )
}

export async function openOpening({ screening, interviews }: Viva, input: object = {}) {
  const { openings, invitations, comparisons, reviews } = screening
  const opening = await openings.create(newOpeningSchema.parse({ ...openingInput, ...input }))

  async function invite(name: string, days = 7) {
    const [link] = await openings.invite(opening.id, { names: [name], days })
    const { id, token } = link!
    const act = async (type: string, text?: string) => {
      const { position } = await interviews.turnOver(id)
      await invitations.act(token, { type, text, position } as never)
      await interviews.turnOver(id)
      return invitations.view(token)
    }
    const row = async () => (await comparisons.get(opening.id)).candidates.find((candidate) => candidate.id === id)!
    return {
      id,
      token,
      act,
      row,
      /** Their row once it is scored and revealed. */
      async result() {
        await interviews.settled(id)
        await reviews.reveal(opening.id, [id])
        return row()
      },
    }
  }

  async function interview(name: string, answers: string[], resume = '') {
    const candidate = await invite(name)
    await invitations.start(candidate.token, resume)
    for (const text of answers) await candidate.act('answer', text)
    await interviews.settled(candidate.id)
    return candidate
  }

  return { opening, invite, interview }
}
