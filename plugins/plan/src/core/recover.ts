import { execute } from './execute.ts'
import { Gate } from './gate.ts'
import { readJournal, withStore, writeJournal, type Journal } from './journal.ts'
import { rollBack, shortened } from './rollback.ts'
import { rejected, type Outcome, type Run } from './run.ts'
import { notCovered } from './snapshot/not-covered.ts'
import { loadSnapshot, type Store } from './snapshot/store.ts'
import { wording } from './wording.ts'

export type Recovery = 'resume' | 'rollback' | 'keep'

async function restore(run: Run, store: Store, journal: Journal, id: string): Promise<Outcome> {
  const target = loadSnapshot(store, id)
  if (run.requireApproval) {
    const concern = { decision: 'ask', reason: wording.restore, subject: `${store.root} → ${id}` } as const
    const objection = await new Gate(run).objection([concern])
    if (objection) return rejected(objection)
  }
  const rollback = await rollBack(run, store, journal, target)
  const gaps = shortened(notCovered(store.root, target.tree))
  return { status: rollback.rolledBack ? 'restored' : 'error', ...rollback, snapshot: id, notCovered: gaps }
}

async function resume(run: Run, store: Store, journal: Journal): Promise<Outcome> {
  if (journal.state === 'closed') return rejected('The last run here has ended, so there is nothing to resume.')
  if (journal.restoring) return restore(run, store, journal, journal.restoring)
  // Approvals are not carried over: another user or conversation may be resuming.
  const gate = new Gate(run)
  const rejection = await gate.rejection({ ...journal.plan, steps: journal.plan.steps.slice(journal.results.length) })
  return rejection ?? execute({ run, store, gate, journal, snapshot: loadSnapshot(store, journal.snapshot) })
}

/** Acts on the workspace's last run. A rollback goes to the state before it, or to any kept `snapshot`. */
export async function recover(run: Run, recovery: Recovery, snapshot?: string): Promise<Outcome> {
  if (run.inPlanMode()) return rejected('Plan mode is on, so nothing was changed.')
  return withStore(run, async (store) => {
    const journal = readJournal(store)
    if (!journal) return rejected('No plan has run in this workspace.')
    switch (recovery) {
      case 'resume':
        return resume(run, store, journal)
      case 'rollback':
        return restore(run, store, journal, snapshot ?? journal.snapshot)
      case 'keep':
        writeJournal(store, { ...journal, state: 'closed', restoring: undefined })
        return { status: 'kept', rolledBack: false, snapshot: journal.snapshot }
      default:
        throw new Error('recover must be "resume", "rollback" or "keep".')
    }
  })
}
