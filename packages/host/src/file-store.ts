import { existsSync, watch } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Store } from '@side-assistant/assistant'
import { writeFile } from 'atomically'
import { ifMissing } from './if-missing.ts'

const EXTENSION = '.json'

/** One JSON file a document. The folder appears with the first write. */
export function createFileStore(folder: string): Store {
  const pathOf = (name: string) => join(folder, `${name}${EXTENSION}`)
  const files = () => readdir(folder).catch(ifMissing<string[]>([]))
  return {
    names: async () =>
      (await files()).flatMap((file) => (file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : [])),
    // TextDecoder drops the byte order mark that some editors add.
    read: async (name) => JSON.parse(new TextDecoder().decode(await readFile(pathOf(name)))),
    write: (name, value) => writeFile(pathOf(name), JSON.stringify(value), { mode: 0o600, timeout: 1000 }),
    /** With the temporary files of writes that a crash cut short. */
    async remove(name) {
      const doomed = (await files()).filter((file) => file.startsWith(`${name}${EXTENSION}`))
      for (const file of doomed.sort().reverse()) await rm(join(folder, file), { force: true })
    },
    onRemove(listener) {
      try {
        const watcher = watch(folder, { persistent: false }, (_change, file) => {
          if (file?.endsWith(EXTENSION) && !existsSync(join(folder, file))) listener(file.slice(0, -EXTENSION.length))
        })
        watcher.on('error', () => watcher.close())
        return () => watcher.close()
      } catch {
        // There is no folder yet, or its file system cannot be watched.
        return () => {}
      }
    },
  }
}
