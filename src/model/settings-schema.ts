import { z } from 'zod'
import { roles } from './model.ts'
import { presetIds } from './presets.ts'

export const connectionSchema = z.object({
  preset: z.enum(presetIds),
  url: z.string().trim().describe('The base URL of an OpenAI-compatible API.'),
  apiKey: z.string().trim().optional().describe('Left out, the saved key stays for as long as the server does.'),
})

export const modelSettingsSchema = connectionSchema
  .extend({
    model: z.string().trim().min(1),
    roleModels: z.partialRecord(z.enum(roles), z.string().trim()).default({}),
    contextTokens: z.int().min(2048).max(1_000_000).optional(),
    slots: z.int().min(1).max(256).optional(),
    timeoutSeconds: z.int().min(1).max(290).optional(),
  })
  .meta({ id: 'ModelSettings' })

const hostChoiceSchema = z.object({ provider: z.string().min(1), model: z.string().min(1) })

export const hostRolesSchema = z
  .partialRecord(z.enum(roles), hostChoiceSchema)
  .describe('A role that is left out uses the model chosen in the host.')

export const hostViewSchema = z.object({ offered: z.array(hostChoiceSchema), roles: hostRolesSchema })

export const settingsViewSchema = z
  .object({
    model: modelSettingsSchema.omit({ apiKey: true }).extend({ hasKey: z.boolean() }).nullable(),
    setBy: z.enum(['settings', 'environment', 'host']).describe('Only a model from `settings` can be changed here.'),
    examiner: z.string().nullable().describe("The model examiner's model and endpoint by name; null without one."),
    needsConsent: z.array(z.string()).describe('Remote endpoints in use that the user has not agreed to.'),
    agreed: z.array(z.string()),
    ephemeral: z.boolean(),
    home: z.string(),
  })
  .meta({ id: 'Settings' })

export const connectionTestSchema = z.object({ model: z.string(), endpoint: z.string(), milliseconds: z.int() })

export type Connection = z.infer<typeof connectionSchema>
export type ModelSettings = z.infer<typeof modelSettingsSchema>
export type HostRoles = z.infer<typeof hostRolesSchema>
export type HostView = z.infer<typeof hostViewSchema>
export type SettingsView = z.infer<typeof settingsViewSchema>
export type ConnectionTest = z.infer<typeof connectionTestSchema>
