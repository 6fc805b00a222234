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

/** An esbuild plugin that writes the licence of each library with code in the bundle to `file`, if there is any. */
export const licenceNotices = (file) => ({
  name: 'licence-notices',
  setup(build) {
    build.initialOptions.metafile = true
    build.onEnd(async ({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs))
      const folders = inputs.flatMap(
        ([path, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(path)?.[1]) || [],
      )
      const notices = await Promise.all([...new Set(folders.map((folder) => resolve(folder)))].map(noticeOf))
      if (notices.length === 0) return
      await mkdir(dirname(file), { recursive: true })
      await writeFile(file, `${notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
    })
  },
})
