import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdDecompressSync } from 'node:zlib'

const installedCode = ['profiles', 'tarballs']

/** The text of every file under a home, by relative path, except installed code. */
export function storedFiles(home: string, folder = ''): Record<string, string> {
  const files: Record<string, string> = {}
  for (const entry of readdirSync(join(home, folder), { withFileTypes: true })) {
    const path = folder + entry.name
    if (installedCode.includes(path)) continue
    try {
      if (entry.isDirectory()) Object.assign(files, storedFiles(home, `${path}/`))
      else files[path] = readText(join(home, path))
    } catch (error) {
      // A running DSH renames its temporary files away.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    }
  }
  return files
}

function readText(path: string): string {
  const bytes = readFileSync(path)
  return (path.endsWith('.zstd') ? decompressFrames(bytes) : bytes).toString()
}

/** Node stops after one frame, and DSH appends a frame per write. A torn last frame gives what it has. */
function decompressFrames(bytes: Buffer): Buffer {
  const frames: Buffer[] = []
  for (let offset = 0; offset < bytes.length; ) {
    const options = { info: true, finishFlush: constants.ZSTD_e_flush }
    const frame = zstdDecompressSync(bytes.subarray(offset), options) as unknown as FrameInfo
    frames.push(frame.buffer)
    offset += frame.engine.bytesWritten
  }
  return Buffer.concat(frames)
}

interface FrameInfo {
  buffer: Buffer
  engine: { bytesWritten: number }
}
