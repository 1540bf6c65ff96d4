// Blind rating without a server: the offline form goes out, and its saved ratings come back.
import { writeFile } from 'node:fs/promises'
import { offlineFileName, ratingForm } from '../calibration/form.ts'
import { savedReviewSchema } from '../calibration/review.ts'
import { scorerName } from '../calibration/scorer-name.ts'
import { Problem } from '../problem.ts'
import { calibrationTable } from './calibration-table.ts'
import { readJsonFile } from './json-file.ts'
import { fail, printable, printJson, tell, terminalLanguage } from './terminal.ts'
import { withViva } from './with-viva.ts'

const words = {
  en: { open: 'open', revealed: 'revealed', raters: 'raters', machine: 'machine', packets: 'packets' },
  zh: { open: '评分中', revealed: '已揭晓', raters: '位评分人', machine: '机器', packets: '个盲评包' },
}[terminalLanguage]

export function exportPacket(interviewId: string, { out }: { out?: string }): Promise<void> {
  return withViva({}, async ({ calibration }) => {
    const { packet_id: id } = await calibration.exportPacket(interviewId)
    const form = await ratingForm(id, await calibration.blindContent(id), { isOffline: true })
    const file = out ?? offlineFileName(id)
    await writeFile(file, form).catch(({ message }: Error) => {
      throw new Problem('cannot-write', {
        en: `${file} cannot be written (${message}). Give another place with --out.`,
        zh: `无法写入 ${file}（${message}）。请用 --out 指定其他位置。`,
      })
    })
    console.log(id)
    tell({
      en: `Wrote ${file}. Send it to your raters, then run \`viva calibration import\` on the files that they save.`,
      zh: `已写入 ${file}。请发给评分人，再用 \`viva calibration import\` 导入他们保存的文件。`,
    })
  })
}

/** One bad file stops none of the others, and is named. */
export function importRatings(files: string[], { replace }: { replace?: boolean }): Promise<void> {
  return withViva({}, async ({ calibration }) => {
    for (const file of files) {
      try {
        const saved = await readJsonFile(file, savedReviewSchema)
        const raters = await calibration.review(saved.packet_id, { ...saved, replace })
        tell({ en: `Imported ${file}. Raters so far: ${raters}.`, zh: `已导入 ${file}，现有 ${raters} 位评分人。` })
      } catch (error) {
        tell({ en: `Not imported: ${file}`, zh: `未导入：${file}` })
        fail(error)
      }
    }
  })
}

export function listPackets({ json }: { json?: boolean }): Promise<void> {
  return withViva({}, async ({ calibration }) => {
    const packets = await calibration.packets()
    if (json) return printJson(packets)
    if (packets.length === 0) {
      tell({
        en: 'No packets yet. Try `viva calibration export ID`.',
        zh: '还没有盲评包。可用 `viva calibration export 编号` 导出。',
      })
    }
    for (const { packet_id, revealed, review_count, target_position } of packets) {
      const state = revealed ? words.revealed : words.open
      console.log(printable(`${packet_id}  ${state}  ${review_count} ${words.raters}  ${target_position}`))
    }
  })
}

export function reveal(packetId: string, { json }: { json?: boolean }): Promise<void> {
  return withViva({}, async ({ calibration }) => {
    const revelation = await calibration.reveal(packetId)
    if (json) return printJson(revelation)
    for (const { id, name } of revelation.dimensions) {
      const ratings = revelation.reviews.flatMap(({ reviewer_id, judgments }) =>
        judgments.filter(({ dimension }) => dimension === id).map(({ score }) => `${reviewer_id} ${score}/5`),
      )
      const machine = `${words.machine} ${revelation.ai_scores[id] ?? '–'}/100`
      console.log(printable([name[terminalLanguage], machine, ...ratings].join(' · ')))
    }
  })
}

/** As text, every scorer's figures, each on its own. JSON holds one scorer's, and lists the others. */
export function packetStats({ json, scorer }: { json?: boolean; scorer?: string }): Promise<void> {
  return withViva({}, async ({ calibration }) => {
    const stats = await calibration.stats(scorer)
    if (json) return printJson(stats)
    if (!stats.scorer) {
      tell({
        en: 'Not calibrated against human raters: no rated packet has been revealed. Start with `viva calibration export ID`, or give a CSV file.',
        zh: '未经人工评分校准：还没有已评分并揭晓的盲评包。可从 `viva calibration export 编号` 开始，或提供 CSV 文件。',
      })
    }
    for (const group of stats.scorers.filter(({ key }) => key === (scorer ?? key))) {
      const heading = `${scorerName(group, terminalLanguage)} · ${group.packets} ${words.packets} · ${group.key}`
      console.log(
        printable(`${heading}\n\n${calibrationTable(await calibration.stats(group.key), terminalLanguage)}\n`),
      )
    }
  })
}
