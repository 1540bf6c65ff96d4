import { once } from 'node:events'
import { listen } from '../server/listen.ts'
import { fail, terminalLanguage, tell } from './terminal.ts'
import { withViva } from './with-viva.ts'

interface ServeOptions {
  port: number
  host: string
  allowHost?: string[]
  open: boolean
  ephemeral?: boolean
  retentionDays?: number
}

const HOUR = 60 * 60 * 1000

/** The link is printed anyway, so a machine without a browser loses nothing. */
async function openBrowser(link: string): Promise<void> {
  const { default: open } = await import('open')
  const browser = await open(link).catch(() => null)
  browser?.on('error', () => {})
}

export function serve(options: ServeOptions): Promise<void> {
  return withViva(options, async (viva) => {
    const { retentionDays } = options
    const purge = async (): Promise<void> =>
      retentionDays === undefined ? undefined : viva.interviews.purge(retentionDays)
    const { examiner } = viva.models.view()
    await purge()
    const server = await listen(viva, { ...options, allowedHosts: options.allowHost })
    const purging = setInterval(() => void purge().catch(fail), HOUR)
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
    await viva.interviews.resumePending()

    console.log({ en: `Viva is ready: ${server.link}`, zh: `Viva 已启动：${server.link}` }[terminalLanguage])
    tell({
      en: `Examiner: ${examiner ?? 'built-in (choose a model in Settings)'}`,
      zh: `考官：${examiner ?? '内置（可在设置中选择模型）'}`,
    })
    const { isEphemeral, path } = viva.home
    tell({ en: `Data: ${isEphemeral ? 'in memory only' : path}`, zh: `数据：${isEphemeral ? '仅保存在内存中' : path}` })
    if (options.open) void openBrowser(server.link)

    await stopped
    clearInterval(purging)
    await server.close()
  })
}
