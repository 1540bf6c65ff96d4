import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { uptime } from 'node:os'
import { dirname } from 'node:path'

/** A crash leaves the file behind, and after a reboot its process id may belong to any program. */
function isHeld(file: string): boolean {
  try {
    const pid = Number(readFileSync(file, 'utf8'))
    const sinceBoot = statSync(file).mtimeMs > Date.now() - uptime() * 1000
    return sinceBoot && pid > 0 && pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Two hosts on one home would overwrite each other's state, and both deliver its mail. Gives the release. */
export function takeLock(file: string): () => void {
  if (isHeld(file)) {
    throw new Error(`another DSH is running this home's teams, so they are off here. If none is, delete ${file}.`)
  }
  const release = () => rmSync(file, { force: true })
  release()
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  writeFileSync(file, String(process.pid), { flag: 'wx' })
  return release
}
