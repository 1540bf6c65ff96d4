import { ownerLink, ownerToken } from '../server/access.ts'
import { printJson, tell } from './terminal.ts'
import { withViva } from './with-viva.ts'

export function link(options: { port: number; publicUrl?: URL; new?: boolean; json?: boolean }): Promise<void> {
  return withViva({}, async (viva) => {
    const token = await ownerToken(viva, { renew: options.new })
    const href = ownerLink(options.publicUrl ?? new URL(`http://127.0.0.1:${options.port}`), token)
    if (options.json) printJson({ link: href, token })
    else console.log(href)
    if (!options.new) return
    tell({
      en: 'The old link works until each server is restarted.',
      zh: '重启每个服务器之后，旧链接才会失效。',
    })
  })
}
