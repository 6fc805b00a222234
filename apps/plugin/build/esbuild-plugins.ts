import { readFile } from 'node:fs/promises'
import type { Options } from 'tsup'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

/** DSH loads only scripts, so a stylesheet is imported as minified text. */
export const cssAsText: Plugin = {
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
