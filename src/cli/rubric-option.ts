import type { Rubrics } from '../calibration/rubrics.ts'
import { decodeText } from '../documents/decode-text.ts'
import { readFileBytes } from '../documents/read-document.ts'
import { parseRubric } from '../scoring/rubric-file.ts'
import type { Rubric } from '../scoring/rubric.ts'

/** The rubric that `--rubric` names. No id has a dot or a slash, so anything that does is a file. */
export async function chosenRubric(rubrics: Rubrics, option: string | undefined): Promise<Rubric> {
  if (option === undefined || !/[./\\]/.test(option)) return rubrics.get(option)
  return parseRubric(decodeText(await readFileBytes(option)), option)
}
