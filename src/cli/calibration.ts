import { readRatings } from '../calibration/ratings-csv.ts'
import { measureAgreement } from '../calibration/statistics/measure-agreement.ts'
import type { StatedScales } from '../calibration/statistics/scales.ts'
import { readFileBytes } from '../documents/read-document.ts'
import { calibrationTable } from './calibration-table.ts'
import { printable, printJson, terminalLanguage } from './terminal.ts'

/** `viva calibration stats`: agreement figures for a file of ratings, or else for the revealed packets. */
export async function calibrationStats(
  file: string | undefined,
  { json, scorer, ...scales }: StatedScales & { json?: boolean; scorer?: string },
): Promise<void> {
  if (file === undefined) return (await import('./packets.ts')).packetStats({ json, scorer })
  const agreement = measureAgreement(readRatings(await readFileBytes(file)), scales)
  if (json) printJson(agreement)
  else console.log(printable(calibrationTable(agreement, terminalLanguage)))
}
