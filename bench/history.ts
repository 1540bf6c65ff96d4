// The routes and commands that read or move the owner's history, with a short one and a very long one.
import { join } from 'node:path'
import { runViva, startApp, temporaryFolder } from '../tests/support/app.ts'
import { medianMilliseconds, type Figure } from './figure.ts'
import { fillHome } from './stored.ts'

const routes = [
  'interviews',
  ...['', '/match', '/report', '/report.md', '/calls'].map((part) => `interviews/ID${part}`),
  ...'coaching/today calibration/packets calibration/stats rubrics library openings settings'.split(' '),
]

async function measureWith(stored: number): Promise<Figure[]> {
  const home = temporaryFolder()
  const id = await fillHome(home, stored)
  const figures: Figure[] = []
  const time = async (name: string, runs: number, work: () => Promise<void>): Promise<void> => {
    const label = `${stored}: ${name}`
    figures.push({ key: label, label, value: await medianMilliseconds(runs, work), unit: 'ms' })
  }

  const app = await startApp({ home })
  const request = (method: string, route: string) => async (): Promise<void> => {
    const response = await app.api(method, route.replace('ID', id))
    const body = await response.text()
    if (!response.ok) throw new Error(body)
  }
  for (const route of routes) await time(`GET ${route}`, 9, request('GET', route))

  const command =
    (VIVA_HOME: string, ...args: string[]) =>
    async (): Promise<void> => {
      const { status, stderr } = await runViva(args, { VIVA_HOME })
      if (status !== 0) throw new Error(stderr)
    }
  for (const args of [['list'], ['report', id], ['progress'], ['doctor']])
    await time(`viva ${args[0]}`, 3, command(home, ...args))
  const file = join(temporaryFolder(), 'all.jsonl.gz')
  await time('viva export', 1, command(home, 'export', file))
  await time('viva import', 1, command(temporaryFolder(), 'import', file))
  await time('DELETE interviews/ID', 1, request('DELETE', 'interviews/ID'))
  await app.stop()
  return figures
}

export const measure = async (): Promise<Figure[]> => [...(await measureWith(100)), ...(await measureWith(10_000))]
