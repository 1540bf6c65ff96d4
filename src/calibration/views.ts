// What the owner is shown of packets and their figures. Names in snake case are those of Echo Interview's API.
import { z } from 'zod'
import { bilingualSchema } from '../schemas.ts'
import { reviewSchema } from './review.ts'
import { scorerSchema } from './scorer.ts'
import { agreementSchema } from './statistics/agreement-schema.ts'

export const packetSummarySchema = z
  .object({
    packet_id: z.string().describe('A secret: whoever has it can read the packet and rate it.'),
    interview_id: z.string(),
    created_at: z.string(),
    target_position: z.string(),
    qa_count: z.int(),
    review_count: z.int(),
    revealed: z.boolean(),
  })
  .meta({ id: 'Packet' })

export const revelationSchema = z.object({
  revealed: z.literal(true),
  ai_scores: z.record(z.string(), z.number()).describe('From 0 to 100, as first scored.'),
  dimensions: z.array(z.object({ id: z.string(), name: bilingualSchema })),
  reviews: z.array(reviewSchema),
})

export const storedAgreementSchema = agreementSchema.extend({
  scorer: scorerSchema.nullable().describe('Whose figures these are. Null until a rated packet is revealed.'),
  packets: z.int(),
  names: z.record(z.string(), bilingualSchema).describe('Of the dimensions.'),
  scorers: z.array(scorerSchema.extend({ packets: z.int() })).describe('All that have figures, latest first.'),
})

export type PacketSummary = z.infer<typeof packetSummarySchema>
export type Revelation = z.infer<typeof revelationSchema>
export type StoredAgreement = z.infer<typeof storedAgreementSchema>
