import { CandidateRepository } from './candidate-repository.ts'
import { Comparisons } from './comparisons.ts'
import { Invitations } from './invitations.ts'
import { OpeningRepository } from './opening-repository.ts'
import { Openings } from './openings.ts'
import type { Engine } from './parts.ts'
import { Retention } from './retention.ts'
import { Reviews } from './reviews.ts'

/** Screening, put together. What has expired is gone before this returns, so no command can show it. */
export async function openScreening(engine: Engine) {
  const parts = {
    ...engine,
    openings: new OpeningRepository(engine.db),
    candidates: new CandidateRepository(engine.db),
  }
  const retention = new Retention(parts)
  const comparisons = new Comparisons(parts)
  await retention.start()
  return {
    parts,
    retention,
    comparisons,
    openings: new Openings(parts, retention),
    invitations: new Invitations(parts, retention),
    reviews: new Reviews(parts, comparisons),
  }
}

export type Screening = Awaited<ReturnType<typeof openScreening>>
