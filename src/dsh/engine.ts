import type { Context } from '../../plugins/host/src/context.ts'
import { openViva, type Viva } from '../viva.ts'
import { hostModels } from './host-models.ts'

/** Pending work is picked up when its interview is opened, never at the start: another DSH on this home may have it. */
export const openEngine = (ctx: Context): Promise<Viva> => openViva({ hostModels: hostModels(ctx) })
