import { readFile } from 'node:fs/promises'
import type { Options } from 'tsup'

type Plugin = NonNullable<Options['esbuildPlugins']>[number]

/** DSH loads one script, so a stylesheet is imported as minified text. */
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

/** marked ends by setting up a default instance, which keeps its HTML renderer in a bundle that only lexes. */
export const markedLexerOnly: Plugin = {
  name: 'marked-lexer-only',
  setup(build) {
    build.onLoad({ filter: /marked\.esm\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8')
      const instance = /var [\w$]+=new [\w$]+;function /.exec(source)
      const exported = source.match(/[\w$]+ as (?:Lexer|Tokenizer)\b/g)
      if (!instance || exported?.length !== 2) throw new Error('This release of marked is laid out differently')
      return { contents: `${source.slice(0, instance.index)}export{${exported}}` }
    })
  },
}
