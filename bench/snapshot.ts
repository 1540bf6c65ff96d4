// The plan's snapshots on a generated project: source-sized files, fifty to a folder.
import { randomBytes } from 'node:crypto'
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { restoreSnapshot } from '../plugins/plan/src/core/snapshot/restore.ts'
import { openStore } from '../plugins/plan/src/core/snapshot/store.ts'
import { takeSnapshot } from '../plugins/plan/src/core/snapshot/take.ts'
import { millisecondsOf, percentile, type Figure } from './figure.ts'

const coverage = { exclude: [] }

function writeProject(root: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const file = join(root, `package-${Math.floor(index / 1000)}`, `module-${Math.floor(index / 50)}`, `${index}.ts`)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, randomBytes(200 + ((index * 7919) % 8000)))
    return file
  })
}

async function measureProject(folder: string, count: number, atMost?: number): Promise<Figure[]> {
  const root = join(folder, `project-${count}`)
  const files = writeProject(root, count)
  const store = openStore(join(folder, 'store'), root)
  const first = await millisecondsOf(() => takeSnapshot(store, coverage))
  // Files written just before a snapshot are read again by the next one.
  const second = await millisecondsOf(() => takeSnapshot(store, coverage))
  const original = await takeSnapshot(store, coverage)

  const repeats: number[] = []
  const rollbacks: number[] = []
  for (let round = 0; round < 5; round += 1) {
    for (const file of files.filter((_, index) => index % 100 === round)) appendFileSync(file, 'edited')
    repeats.push(await millisecondsOf(() => takeSnapshot(store, coverage)))
    rollbacks.push(await millisecondsOf(() => restoreSnapshot(store, original, coverage)))
  }

  const size = `${count.toLocaleString('en')} files`
  const figure = (key: string, label: string, value: number) => ({ key: `${key}${count}`, label, value, unit: 'ms' })
  return [
    figure('firstSnapshotMs', `First snapshot, ${size}`, first),
    { ...figure('secondSnapshotMs', `Second snapshot, ${size} just written`, second), atMost },
    { ...figure('repeatSnapshotMs', `Repeat snapshot, 1% of ${size} edited`, percentile(repeats, 0.5)), atMost },
    figure('rollbackMs', `Rollback with its save and its check, ${size}`, percentile(rollbacks, 0.5)),
  ]
}

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'viva-bench-snapshot-'))
  try {
    return [...(await measureProject(folder, 10_000, 1000)), ...(await measureProject(folder, 50_000))]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
