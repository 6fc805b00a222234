import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    globalSetup: 'src/journeys/global-setup.ts',
    // Each file runs a DSH and a browser of its own.
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
})
