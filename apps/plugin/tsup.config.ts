import { defineConfig } from 'tsup'
import { cssAsText, markedLexerOnly } from './build/esbuild-plugins.ts'
import manifest from './package.json' with { type: 'json' }

export default defineConfig([
  { entry: ['src/index.ts'], format: 'esm', target: 'node22', noExternal: [/./], splitting: false },
  {
    entry: ['src/client.ts'],
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    // About 2 kB of gzip smaller than esbuild's own.
    minify: 'terser',
    terserOptions: { ecma: 2020, compress: { passes: 2 } },
    external: ['react'],
    define: { PLUGIN_VERSION: JSON.stringify(manifest.version) },
    esbuildPlugins: [cssAsText, markedLexerOnly],
    esbuildOptions(options) {
      options.charset = 'utf8'
      options.jsx = 'automatic'
      options.jsxImportSource = 'preact'
    },
    // The wrapper that DSH's module loader expects of a plugin's browser half.
    banner: {
      js: `window.__ModuleLoader__.load({id:${JSON.stringify(manifest.name)},factory:require=>{const module={exports:{}};`,
    },
    footer: { js: 'return module.exports}});' },
  },
])
