import { rm } from 'node:fs/promises'
import { type Plugin, rollup } from 'rollup'
import { minify } from 'terser'
import { startModules } from './start-modules.ts'

/**
 * Turns esbuild's modules into what DSH can load: `client.cjs` with all that is needed at once, and a script in `parts`
 * for each `import()`. esbuild by itself would spread the first load over several files.
 */
export async function linkClient(input: string, id: string): Promise<void> {
  const wrap: Plugin = {
    name: 'wrap',
    async renderChunk(code, { isEntry, imports }) {
      if (isEntry && imports.some((name) => name !== 'react')) this.error(`The first load needs ${imports}`)
      const script = isEntry
        ? `window.__ModuleLoader__.load({id:${JSON.stringify(id)},factory:require=>(${startModules})(require,define=>{${code}})})`
        : `document.currentScript.${code}`
      return (await minify(script, { ecma: 2020, compress: { passes: 2 } })).code
    },
  }
  await rm('dist/parts', { recursive: true, force: true })
  const bundle = await rollup({
    input,
    external: ['react'],
    preserveEntrySignatures: 'allow-extension',
    plugins: [wrap],
  })
  await bundle.write({
    dir: 'dist',
    format: 'amd',
    generatedCode: 'es2015',
    entryFileNames: 'client.cjs',
    chunkFileNames: ({ name }) => `parts/${name.replace(/[^\w-]/g, '-')}-[hash].js`,
  })
  await bundle.close()
}
