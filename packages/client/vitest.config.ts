import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Test files are outside the tsconfig, which says this for the rest.
  oxc: { jsx: { importSource: 'preact' } },
  test: {
    environment: 'jsdom',
    setupFiles: 'src/testing/setup.ts',
    restoreMocks: true,
    unstubGlobals: true,
    // Stylesheets are text to us, as they are in the plugin's build.
    alias: [{ find: /^(.*\.css)$/, replacement: '$1?inline' }],
    expect: { poll: { interval: 5, timeout: 5000 } },
  },
})
