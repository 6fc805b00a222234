import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: { globalSetup: './src/browser/setup.ts', testTimeout: 60_000, hookTimeout: 60_000, fileParallelism: false },
})
