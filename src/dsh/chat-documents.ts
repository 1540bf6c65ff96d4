import type { Agent, Context } from '../../plugins/host/src/context.ts'
import { readBytes } from '../../plugins/host/src/files.ts'
import type { ToolCall } from '../../plugins/host/src/tools.ts'
import { turnsSince } from '../../plugins/host/src/typed-messages.ts'
import type { Document } from '../documents/document.ts'
import { documentLimits } from '../documents/limits.ts'
import { readDocument } from '../documents/read-document.ts'
import { readJob } from '../examiner/job.ts'
import { newId } from '../interview/new-interview.ts'
import { detectLanguage } from '../text/language.ts'
import type { Arguments } from './parameters.ts'

const readers = { resume: 'resume_reader', job: 'jd_parser' }
type Kind = keyof typeof readers

const warningsOf = ({ warnings }: Document): string[] => warnings.map(({ message }) => message.en)

/** The documents that each conversation has read. They stay in memory, and the chat gets only their handles. */
export class ChatDocuments {
  readonly #ctx: Context
  readonly #texts = new WeakMap<Agent, Map<string, string>>()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  async readResume({ path, pasted }: Arguments['resume'], call: ToolCall) {
    const document = await this.#read(call, path, pasted ? turnsSince(call.agent).at(-1)?.typed.at(-1) : undefined)
    return {
      resume: this.#keep(call.agent, 'resume', document.text),
      characters: document.text.length,
      language: detectLanguage(document.text),
      sections: [...new Set(document.sections.map(({ kind }) => kind))],
      warnings: warningsOf(document),
    }
  }

  /** Not even the title is given back, since the file may be a résumé given by mistake. */
  async readJob({ path, text }: Arguments['job'], call: ToolCall) {
    const document = await this.#read(call, path, text)
    return {
      job: this.#keep(call.agent, 'job', document.text),
      requirements: readJob(document.text).requirements.length,
      warnings: warningsOf(document),
    }
  }

  textOf(agent: Agent, kind: Kind, handle = ''): string {
    const text = handle.startsWith(kind) && this.#texts.get(agent)?.get(handle)
    if (text) return text
    throw new Error(`\`${kind}\` must be a handle from ${readers[kind]}. Call it now; handles last until DSH restarts.`)
  }

  async #read(call: ToolCall, path: string | undefined, text: string | undefined): Promise<Document> {
    const { signal } = call
    if (path) return readDocument(await readBytes(this.#ctx, call, path, documentLimits.bytes), path, { signal })
    if (text) return readDocument(Buffer.from(text), 'pasted.txt', { signal })
    throw new Error('There is nothing to read. Ask the user for the path of the file.')
  }

  #keep(agent: Agent, kind: Kind, text: string): string {
    const handle = `${kind}-${newId().slice(0, 6)}`
    this.#texts.set(agent, (this.#texts.get(agent) ?? new Map<string, string>()).set(handle, text))
    return handle
  }
}
