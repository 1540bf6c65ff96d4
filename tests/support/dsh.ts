// The real DSH in a temporary home. Its only model is the scripted one: the cloud routes are switched off.
import { execFile } from 'node:child_process'
import { globSync } from 'node:fs'
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { promisify } from 'node:util'
import { stringify } from 'yaml'
import { dshBin, pack, pathWithPnpm, root, setup } from './dsh-install.ts'
import { bootWeb, type DshWeb } from './dsh-web.ts'

export type Profile = 'web' | 'headless'

/** A row of a `cordis.patch.yml`, such as `{id: 'viva-team', config: {…}}`. */
export type Patch = Record<string, unknown>

/** Titles made by the model would be requests that no test scripted. */
const switchedOff = ['llm-deepseek', 'web-search-deepseek', 'session-telemetry-otel', 'session-title-llm']

/** The provider `scripted` offers the default model `scripted`, and `scripted-large` with efforts low and high. */
function settingsFor(modelUrl: string): object {
  const provider = {
    api: 'openai-completions',
    baseURL: modelUrl,
    apiKeyEnv: 'SCRIPTED_API_KEY',
    retryPolicy: { mode: 'normal', maxRetries: 0 },
    models: [{ id: 'scripted' }, { id: 'scripted-large', reasoningEfforts: { low: 'low', high: 'high' } }],
  }
  return {
    'llm-pi-ai': { providers: { scripted: provider } },
    'agent-default-model': { provider: 'scripted', model: 'scripted' },
  }
}

export async function createDsh(modelUrl: string) {
  setup()
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'viva-dsh-')))
  const home = join(folder, 'home')
  const workspace = join(folder, 'workspace')
  await Promise.all([mkdir(home), mkdir(workspace)])
  await writeFile(join(home, 'settings.yaml'), stringify(settingsFor(modelUrl)))

  const inherited = Object.entries(process.env).filter(([name]) => !/^(DSH_|VIVA_|LLM_)|_API_KEY$/.test(name))
  const env = {
    ...Object.fromEntries(inherited),
    PATH: pathWithPnpm,
    DSH_HOME: home,
    SCRIPTED_API_KEY: 'scripted',
    // The tests boot the host and pnpm dozens of times.
    NODE_COMPILE_CACHE: join(root, 'tests/host/node_modules/.compiled'),
  }
  const booted: DshWeb[] = []

  /** Runs the `dsh` command in the workspace. Rejects on a non-zero exit, with `stdout` and `stderr` on the error. */
  const run = (args: string[], extraEnv: NodeJS.ProcessEnv = {}) =>
    promisify(execFile)(process.execPath, [dshBin, ...args], { cwd: workspace, env: { ...env, ...extraEnv } })

  /** Sets the user's own patch rows, for every profile. Call it while the host is stopped. */
  const configure = (patches: Patch[]) =>
    writeFile(
      join(home, 'cordis.patch.yml'),
      stringify([...switchedOff.map((id) => ({ id, disabled: true })), ...patches]),
    )
  await configure([])

  return {
    folder,
    home,
    workspace,
    run,
    configure,

    /** Installs packages as a user would: a folder of the checkout is packed first, an absolute path is passed on. */
    async add(profile: Profile, ...packages: string[]) {
      const specs = await Promise.all(packages.map(async (path) => (isAbsolute(path) ? path : pack(path, folder))))
      // From version 11, pnpm by default fails on a package with an install script.
      await run([
        'plugin',
        '--profile',
        profile,
        'add',
        '--prefer-offline',
        '--config.strict-dep-builds=true',
        ...specs,
      ])
    },

    async remove(profile: Profile, ...names: string[]) {
      await run(['plugin', '--profile', profile, 'remove', ...names])
    },

    /** A second copy of one of DSH's packages breaks even its built-in tools. */
    hostPackages: () => globSync('**/@deepseek-ai/*', { cwd: join(home, 'profiles/web/node_modules') }),

    /** Runs one task to its end, and gives the final answer. */
    async headless(task: string, extraEnv?: NodeJS.ProcessEnv) {
      return (await run(['--profile', 'headless', task], extraEnv)).stdout.trim()
    },

    async web(extraEnv?: NodeJS.ProcessEnv) {
      const web = await bootWeb(workspace, { ...env, ...extraEnv })
      booted.push(web)
      return web
    },

    /** Kills every host that is still running, and deletes the home and the workspace. */
    async close() {
      await Promise.all(booted.map((web) => web.kill()))
      await rm(folder, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}

export type Dsh = Awaited<ReturnType<typeof createDsh>>
