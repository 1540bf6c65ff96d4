import * as z from 'zod/v4/core'
import type { Agent, Context, Dispose } from './context.ts'
import { requiredService } from './services.ts'
import { validate } from './validate.ts'

export interface ToolCall {
  agent: Agent
  signal: AbortSignal
}

export interface Tool<Parameters extends z.$ZodObject = z.$ZodObject> {
  name: string
  description: string
  parameters: Parameters
  /** The model sees a string as it is, another result as compact JSON, and a thrown error's message. */
  run(args: z.output<Parameters>, call: ToolCall): unknown
}

interface ToolRegistry {
  register(definition: object): Dispose
}

/** Every byte of a schema is sent with every request, so what tells the model nothing is left out. */
function schemaForModel(parameters: z.$ZodObject): object {
  const { $schema: _, ...schema } = z.toJSONSchema(parameters, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
    },
  })
  return schema
}

/** Registers for every agent on the plugin's context, or for one on `agent.ctx`. DSH checks no arguments itself. */
export function registerTool<Parameters extends z.$ZodObject>(ctx: Context, tool: Tool<Parameters>): Dispose {
  return requiredService<ToolRegistry>(ctx, 'tools').register({
    name: tool.name,
    description: tool.description,
    parameters: schemaForModel(tool.parameters),
    output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
    async execute(args: unknown, { agent, signal }: { agent?: Agent; signal: AbortSignal }) {
      if (!agent) throw new Error(`${tool.name} can only be called from a conversation.`)
      try {
        const result = await tool.run(validate(tool.parameters, args, 'arguments'), { agent, signal })
        return typeof result === 'string' ? result : JSON.stringify(result ?? null)
      } catch (error) {
        // DSH's reason for a stop is a plain object, which it would show as "[object Object]".
        throw signal.aborted && !(error instanceof Error) ? new Error('The turn was stopped.') : error
      }
    },
  })
}
