import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Test files are outside the tsconfig, which says this for the rest.
  oxc: { jsx: { importSource: 'preact' } },
  test: { environment: 'jsdom', setupFiles: 'src/test-setup.ts' },
})
