import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'

const PACKAGE_FOLDER = /^(?:[\w-]{2,}:)?(.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)\b/i

async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'))
  const files = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file))
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on`)
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')))
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.trim())].join('\n\n')
}

/** A library may come with others built into it, which only its source map tells. They are not installed. */
async function builtInto(path) {
  if (!existsSync(`${path}.map`)) return []
  const { sources } = JSON.parse(await readFile(`${path}.map`, 'utf8'))
  return sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[1].replace(/.*node_modules\//, '') ?? [])
}

async function keptNoticeOf(name) {
  const file = join(import.meta.dirname, 'licences', `${name.replace('/', '+')}.txt`)
  if (!existsSync(file)) throw new Error(`${name} is built into a bundled library. Put its licence in ${file}`)
  return `${name} (built into another of these libraries)\n\n${(await readFile(file, 'utf8')).trim()}`
}

/** An esbuild plugin that writes the licence of each library with code in the bundle to `file`, if there is any. */
export const licenceNotices = (file) => ({
  name: 'licence-notices',
  setup(build) {
    build.initialOptions.metafile = true
    build.onEnd(async ({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs))
      const paths = inputs.flatMap(([path, { bytesInOutput }]) =>
        bytesInOutput > 0 && PACKAGE_FOLDER.test(path) ? path : [],
      )
      const folders = new Set(paths.map((path) => resolve(PACKAGE_FOLDER.exec(path)[1])))
      const builtIn = new Set((await Promise.all(paths.map(builtInto))).flat())
      const notices = await Promise.all([...[...folders].map(noticeOf), ...[...builtIn].map(keptNoticeOf)])
      if (notices.length === 0) return
      await mkdir(dirname(file), { recursive: true })
      await writeFile(file, `${notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
    })
  },
})
