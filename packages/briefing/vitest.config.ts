import { defineConfig } from 'vitest/config'

// The property tests mask some hundred briefings, which on a busy machine outlasts the default.
export default defineConfig({ test: { testTimeout: 30_000 } })
