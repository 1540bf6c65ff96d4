import { log } from '../log.ts'
import { listen } from '../server/listen.ts'
import { asProblem } from '../store/storage-problem.ts'
import { HOUR } from '../time.ts'
import type { Viva } from '../viva.ts'
import { untilStopped, whenAborted, type RunningOptions } from './running.ts'
import { terminalLanguage, tell } from './terminal.ts'

interface ServeOptions extends RunningOptions {
  port: number
  host: string
  allowHost?: string[]
  open: boolean
  publicUrl?: URL
  retentionDays?: number
}

/** The link is printed anyway, so a machine without a browser loses nothing. */
async function openBrowser(link: string): Promise<void> {
  const { default: open } = await import('open')
  const browser = await open(link).catch(() => null)
  browser?.on('error', () => {})
}

function greet({ home: { isEphemeral }, storage: { place } }: Viva, link: string, examiner: string | null): void {
  console.log({ en: `Viva is ready: ${link}`, zh: `Viva 已启动：${link}` }[terminalLanguage])
  tell({
    en: `Examiner: ${examiner ?? 'built-in (choose a model in Settings)'}`,
    zh: `考官：${examiner ?? '内置（可在设置中选择模型）'}`,
  })
  tell({ en: `Data: ${isEphemeral ? 'in memory only' : place}`, zh: `数据：${isEphemeral ? '仅保存在内存中' : place}` })
}

export function serve(options: ServeOptions): Promise<void> {
  return untilStopped(options, async (viva, stop) => {
    const { retentionDays } = options
    const purge = async (): Promise<void> =>
      retentionDays === undefined ? undefined : viva.interviews.purge(retentionDays)
    const { examiner } = viva.models.view()
    await purge()
    const server = await listen(viva, { ...options, allowedHosts: options.allowHost })
    const report = (error: unknown): void => {
      const { code, text } = asProblem(viva.home, error)
      if (options.log) log('error', 'purge failed', { problem: code })
      else tell(text)
    }
    const purging = setInterval(() => void purge().catch(report), HOUR)
    try {
      await viva.interviews.resumePending()
      // A log is kept, and read by more people than the owner, so it never has the link.
      log('info', 'ready', { url: server.url, model: examiner ?? 'built-in', data: viva.storage.place })
      if (!options.log) greet(viva, server.link, examiner)
      if (options.open && !options.log) void openBrowser(server.link)
      await whenAborted(stop)
    } finally {
      clearInterval(purging)
      await server.close()
    }
  })
}
