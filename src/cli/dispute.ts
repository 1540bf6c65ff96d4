import { objectionSchema } from '../interview/dispute.ts'
import { invalidInput } from '../invalid-input.ts'
import { finishReport } from './finish-report.ts'
import { printReport } from './print-report.ts'
import { withViva } from './with-viva.ts'

export async function dispute(
  id: string,
  question: number,
  criterion: string,
  options: { quote?: string; note?: string; json?: boolean },
): Promise<void> {
  const objection = objectionSchema.safeParse({ ...options, question, criterion })
  if (!objection.success) throw invalidInput('viva dispute', objection.error)
  await withViva({}, async ({ interviews }) => {
    await interviews.dispute(id, objection.data)
    printReport(await finishReport(interviews, id), options)
  })
}
