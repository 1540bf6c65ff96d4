export const MODERATOR = 'moderator'
export const PHASES = ['discuss', 'propose', 'implement', 'review', 'report'] as const

export const LIMITS = {
  seats: 8,
  phases: 8,
  roundsPerPhase: 3,
  revisions: 3,
  /** Characters of one reply that are kept. */
  reply: 8000,
}
