import * as z from 'zod/mini'

const count = (fallback: number) => z._default(z.int().check(z.minimum(1)), fallback)

export const configSchema = z.strictObject({
  maxCreatedConversations: count(12),
  rateLimitPerMinute: count(20),
  maxMessageBytes: count(32_768),
  maxShoutChain: count(6),
  chainWindowMs: count(600_000),
  inheritPermissions: z._default(z.boolean(), true),
  allowFourTier: z._default(z.boolean(), false),
})

export type Config = z.output<typeof configSchema>
