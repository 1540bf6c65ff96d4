// What every group of routes shares: validation, and the pieces of an OpenAPI description.
import { OpenAPIHono } from '@hono/zod-openapi'
import { z } from 'zod'
import { invalidInput } from '../invalid-input.ts'
import { problemSchema } from '../schemas.ts'

export const newRouter = (): OpenAPIHono =>
  new OpenAPIHono({
    defaultHook(result) {
      if (!result.success) throw invalidInput('The request', result.error)
    },
  })

const json = <Schema extends z.ZodType>(schema: Schema) => ({ 'application/json': { schema } })

export const jsonBody = <Schema extends z.ZodType>(schema: Schema) => ({ required: true, content: json(schema) })

export const jsonResponse = <Schema extends z.ZodType>(description: string, schema: Schema) => ({
  description,
  content: json(schema),
})

export const textResponse = (description: string, type: string) => ({
  description,
  content: { [type]: { schema: z.string() } },
})

export const failure = { default: jsonResponse('The cause and the fix', z.object({ error: problemSchema })) }

export const done = (description: string) => ({ 204: { description }, ...failure })

export const ok = <Schema extends z.ZodType>(description: string, schema: Schema) => ({
  200: jsonResponse(description, schema),
  ...failure,
})
