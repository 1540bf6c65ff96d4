import { globSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'

const postgres = 'tests/support/postgres.ts'
const slow = { testTimeout: 180_000, hookTimeout: 600_000 }

/** The tests of storage and of the API are those that open the engine or start the server, without a browser. */
const onBothDatabases = globSync(['src/**/*.test.ts', 'tests/*.test.ts'], { cwd: import.meta.dirname }).filter(
  (file) => {
    const source = readFileSync(new URL(file, import.meta.url), 'utf8')
    return /\b(?:open(?:Scripted)?Engine|startApp)\b/.test(source) && !source.includes('support/browser.ts')
  },
)

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts', 'tests/support/drop-databases.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{src,web,plugins}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          ...slow,
          name: 'system',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/real-model/**', '**/node_modules/**'],
          globalSetup: ['tests/support/install-chromium.ts', 'tests/support/dsh-install.ts', postgres],
        },
      },
      {
        extends: true,
        test: {
          ...slow,
          name: 'postgres',
          // These open the engine only to try the rules of scoring.
          exclude: ['src/{examiner,scoring}/**', '**/unguarded.test.ts'],
          include: onBothDatabases,
          env: { TEST_DATABASE: 'postgres' },
          globalSetup: [postgres],
        },
      },
    ],
  },
})
