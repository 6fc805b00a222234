import { readFile } from 'node:fs/promises'
import { defineConfig, type Options } from 'tsup'
import manifest from './package.json' with { type: 'json' }

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

/** DSH loads one script, so a stylesheet is imported as minified text. */
const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(build) {
    // Under another name, or tsup's own CSS handling would claim the file first.
    build.onResolve({ filter: /\.css$/ }, async ({ path, resolveDir, kind, pluginData }) => {
      if (pluginData) return undefined
      const resolved = await build.resolve(path, { resolveDir, kind, pluginData: true })
      return { path: `${resolved.path}.text`, namespace: 'css-as-text', errors: resolved.errors }
    })
    build.onLoad({ filter: /./, namespace: 'css-as-text' }, async ({ path }) => {
      const source = await readFile(path.slice(0, -'.text'.length), 'utf8')
      const { code } = await build.esbuild.transform(source, { loader: 'css', minify: true })
      return { contents: code, loader: 'text' }
    })
  },
}

export default defineConfig([
  { entry: ['src/index.ts'], format: 'esm', target: 'node22', noExternal: [/./], splitting: false },
  {
    entry: ['src/client.ts'],
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    external: ['react'],
    esbuildPlugins: [cssAsText],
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
