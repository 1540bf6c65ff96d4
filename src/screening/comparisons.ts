import { setImmediate } from 'node:timers/promises'
import { inBatches } from '../store/batches.ts'
import type { JoinedCandidate } from './candidate-repository.ts'
import { openingView } from './opening-view.ts'
import type { Opening } from './opening.ts'
import type { Parts } from './parts.ts'
import { ifErased } from './problems.ts'
import { hasLapsed, rowsOf, type Entry } from './rows.ts'
import { standingOf, type Standing } from './standing.ts'
import type { Comparison } from './views.ts'

/** Reads an opening's candidates. An interview is read whole only if it has changed since its standing was kept. */
export class Comparisons {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  async get(openingId: string): Promise<Comparison> {
    const opening = await this.#parts.openings.get(openingId)
    const entries = await this.#entries(opening)
    return {
      opening: openingView(opening, this.#parts.models),
      candidates: rowsOf(entries, opening),
      promptVersions: [...new Set(entries.flatMap(({ standing }) => standing?.promptVersions ?? []))].toSorted(),
    }
  }

  async #entries(opening: Opening): Promise<Entry[]> {
    const { candidates } = this.#parts
    const decisions = await candidates.decisions(opening.id)
    const entries: Entry[] = []
    for (const batch of inBatches(await candidates.inOpening(opening.id))) {
      const changes: Pick<JoinedCandidate, 'id' | 'standing' | 'standing_revision'>[] = []
      for (const candidate of batch) {
        const { id } = candidate
        const current = await this.#standing(candidate, opening).catch(ifErased)
        if (!current && candidate.interview_id !== null) continue
        entries.push({ candidate, standing: current?.standing ?? null, decisions: decisions.get(id) ?? [] })
        if (current && current.revision !== candidate.standing_revision)
          changes.push({ id, standing: JSON.stringify(current.standing), standing_revision: current.revision })
      }
      await candidates.update(...changes)
      // Candidates who are being interviewed share this process.
      await setImmediate()
    }
    return entries
  }

  async #standing(
    candidate: JoinedCandidate,
    opening: Opening,
  ): Promise<{ standing: Standing; revision: number } | null> {
    const { interview_id: id, revision } = candidate
    if (id === null || revision === null) return null
    const read = async () => {
      const interview = await this.#parts.interviewRepository.get(id)
      return { standing: standingOf(interview, opening), revision: interview.revision }
    }
    const isKept = candidate.standing_revision === revision
    const current = isKept ? { standing: JSON.parse(candidate.standing ?? '') as Standing, revision } : await read()
    if (current.standing.status !== 'interviewing' || !hasLapsed(candidate)) return current
    // Nobody can come back to it, and an answer to its last question is scored only once that is closed.
    await this.#parts.interviews.act(id, { type: 'end' })
    return read()
  }
}
