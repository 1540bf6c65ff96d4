// The limits on what agents send. Each is checked and counted in the same change that stores the letter.
import type { Config } from './config.ts'
import type { Letter, State } from './state.ts'

const minuteMs = 60_000
/** All of a mailbox goes into one step, so it has to fit a model's context. */
const mailbox = { letters: 50, largestMessages: 4 }

function checkSize({ text }: Letter, { maxMessageBytes }: Config): void {
  if (!text.trim()) throw new Error('The message is blank.')
  const bytes = Buffer.byteLength(text)
  if (bytes > maxMessageBytes) {
    throw new Error(
      `The message is ${bytes} bytes, over the limit of ${maxMessageBytes}. Put it in a file and send the path.`,
    )
  }
}

function checkRoom(state: State, letter: Letter, { maxMessageBytes }: Config): void {
  const unread = [...state.mail.filter(({ to, batch }) => to === letter.to && !batch), letter]
  const bytes = unread.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0)
  if (unread.length > mailbox.letters || bytes > mailbox.largestMessages * maxMessageBytes) {
    throw new Error(`The mailbox of "${letter.toTitle}" is full of unread messages. End your turn and let it catch up.`)
  }
}

function countSend(draft: State, { from, at }: Letter, { rateLimitPerMinute }: Config): void {
  draft.sends = draft.sends.filter((send) => at - send.at < minuteMs)
  if (draft.sends.filter((send) => send.from === from).length >= rateLimitPerMinute) {
    throw new Error(`You have reached the limit of ${rateLimitPerMinute} messages a minute. Send fewer, fuller ones.`)
  }
  draft.sends.push({ from, at })
}

/** Any loop, of two conversations or a ring of many, passes between some pair again and again. */
function countLink(draft: State, { from, to, toTitle, at }: Letter, { maxShoutChain, chainWindowMs }: Config): void {
  draft.chains = draft.chains.filter((chain) => at - chain.at < chainWindowMs)
  const chain = draft.chains.find(({ between }) => between.includes(from) && between.includes(to))
  if (!chain) {
    draft.chains.push({ between: [from, to], length: 1, at, burstBy: from })
    return
  }
  const length = chain.burstBy === from ? chain.length : chain.length + 1
  if (length > maxShoutChain) {
    throw new Error(
      `This looks like a loop: ${maxShoutChain} messages have passed between you and "${toTitle}" with no word from the user. End your turn, saying where things stand.`,
    )
  }
  Object.assign(chain, { length, at, burstBy: from })
}

export function admit(draft: State, letter: Letter, config: Config): void {
  checkSize(letter, config)
  checkRoom(draft, letter, config)
  countSend(draft, letter, config)
  if (letter.kind === 'message' || letter.kind === 'question') countLink(draft, letter, config)
}

export function countCreation(draft: State, id: string, { maxCreatedConversations }: Config): void {
  if (draft.created.length >= maxCreatedConversations) {
    throw new Error(
      `The limit of ${maxCreatedConversations} created conversations is reached. Reuse one, or have one archived.`,
    )
  }
  draft.created.push(id)
}

/** Whatever the reader sends next is a reaction. */
export function noteMailRead(draft: State, reader: string): void {
  for (const chain of draft.chains) if (chain.burstBy === reader) delete chain.burstBy
}

/** An exchange that a person takes part in is no runaway loop. */
export function noteUserSpoke(draft: State, id: string): void {
  draft.chains = draft.chains.filter(({ between }) => !between.includes(id))
}
