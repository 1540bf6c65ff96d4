import { createHash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'

/** A line for everything in a folder: name, type, mode, owner, content, link target and which names share a file. */
export function fingerprint(root: string): string[] {
  const firstNames = new Map<number, string>()
  const visit = (path: string): string[] => {
    const location = Buffer.concat([Buffer.from(root), Buffer.from(path, 'latin1')])
    const stats = lstatSync(location)
    const line = `${path} ${stats.mode.toString(8)} ${stats.uid}:${stats.gid}`
    if (stats.isSymbolicLink()) return [`${line} -> ${readlinkSync(location)}`]
    if (stats.isDirectory()) {
      const names = readdirSync(location, 'latin1').sort()
      return [line, ...names.flatMap((name) => visit(`${path}/${name}`))]
    }
    if (!firstNames.has(stats.ino)) firstNames.set(stats.ino, path)
    return [`${line} ${createHash('sha1').update(readFileSync(location)).digest('hex')} ${firstNames.get(stats.ino)}`]
  }
  return visit('')
}
