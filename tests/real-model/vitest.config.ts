import { defineConfig } from 'vitest/config'

const HOUR = 3_600_000

export default defineConfig({
  test: {
    include: ['tests/real-model/*.test.ts'],
    testTimeout: HOUR,
    hookTimeout: HOUR,
    disableConsoleIntercept: true,
  },
})
