import { asProblem } from '../store/storage-problem.ts'
import { openViva, type Viva } from '../viva.ts'

/** Opens the engine for one command, and closes it however the command ends. */
export async function withViva(options: { ephemeral?: boolean }, run: (viva: Viva) => Promise<void>): Promise<void> {
  const viva = await openViva({ ephemeral: options.ephemeral })
  try {
    await run(viva)
  } catch (error) {
    throw asProblem(viva.home, error)
  } finally {
    await viva.close()
  }
}
