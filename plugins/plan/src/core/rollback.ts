import { causeOf } from './errors.ts'
import { writeJournal, type Journal } from './journal.ts'
import type { Rollback, Run } from './run.ts'
import { restoreSnapshot } from './snapshot/restore.ts'
import type { Store } from './snapshot/store.ts'
import type { Snapshot } from './snapshot/tree.ts'

const MAX_LISTED = 50

export function shortened(paths: string[]): string[] {
  const more = paths.length - MAX_LISTED
  return more > 0 ? [...paths.slice(0, MAX_LISTED), `and ${more} more`] : paths
}

/** Cannot be cancelled, because half a restore is worse than none. One that breaks off stays open in the journal. */
export async function rollBack(run: Run, store: Store, journal: Journal, target: Snapshot): Promise<Rollback> {
  if (!run.mayWrite()) return { rolledBack: false, notRestored: ['This conversation may not write to the workspace.'] }
  try {
    writeJournal(store, { ...journal, state: 'restoring', restoring: target.id })
    const { saved, reverted, notRestored } = await restoreSnapshot(store, target, { exclude: run.exclude })
    writeJournal(store, { ...journal, state: 'closed', restoring: undefined })
    return {
      rolledBack: notRestored.length === 0,
      savedState: saved.id,
      reverted: shortened(reverted),
      notRestored: shortened(notRestored),
    }
  } catch (error) {
    return { rolledBack: false, notRestored: [`The restore broke off: ${causeOf(error)}`] }
  }
}
