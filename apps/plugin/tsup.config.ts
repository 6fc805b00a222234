import { cp } from 'node:fs/promises'
import { licenceNotices } from '@side-assistant/tsup/notices'
import { defineConfig } from 'tsup'
import { cssAsText } from './build/esbuild-plugins.ts'
import { linkClient } from './build/link-client.ts'
import manifest from './package.json' with { type: 'json' }

const MODULES = 'node_modules/.cache/client'

export default defineConfig([
  {
    entry: ['src/index.ts'],
    format: 'esm',
    target: 'node22',
    noExternal: [/./],
    splitting: false,
    esbuildPlugins: [licenceNotices('dist/NOTICES.host.txt')],
    // An install from git gets this folder alone.
    onSuccess: () => cp('../../LICENSE', 'dist/LICENSE'),
  },
  {
    entry: ['src/client.ts'],
    outDir: MODULES,
    clean: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    external: ['react'],
    define: { PLUGIN_VERSION: JSON.stringify(manifest.version) },
    esbuildPlugins: [cssAsText, licenceNotices('dist/NOTICES.browser.txt')],
    esbuildOptions(options) {
      options.charset = 'utf8'
      options.jsx = 'automatic'
      options.jsxImportSource = 'preact'
    },
    onSuccess: () => linkClient(`${MODULES}/client.js`, manifest.name),
  },
])
