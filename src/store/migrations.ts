import type { Migration } from 'kysely/migration'
import * as interviews from './migrations/001-interviews.ts'
import * as library from './migrations/002-library.ts'
import * as calibration from './migrations/003-calibration.ts'

/** Run in the order of their names. A released migration never changes: add another. */
export const migrations: Record<string, Migration> = {
  '001-interviews': interviews,
  '002-library': library,
  '003-calibration': calibration,
}
