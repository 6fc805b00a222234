import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import * as v from 'valibot'

export type Files = ReturnType<typeof createFiles>

/** The provider's Files API, where DSH 0.2 puts an image before it names it in a request. */
export function createFiles() {
  const dataUrls = new Map<string, string>()
  return {
    async upload(incoming: IncomingMessage): Promise<object> {
      const headers = { 'content-type': incoming.headers['content-type'] ?? '' }
      const form = await new Response(new Uint8Array(await buffer(incoming)), { headers }).formData()
      const file = v.parse(v.file(), form.get('file'))
      const id = `file-${randomUUID()}`
      dataUrls.set(id, `data:${file.type};base64,${Buffer.from(await file.arrayBuffer()).toString('base64')}`)
      const created_at = new Date().toISOString()
      return { id, type: 'file', filename: file.name, mime_type: file.type, size_bytes: file.size, created_at }
    },
    dataUrl(id: string): string {
      const url = dataUrls.get(id)
      if (!url) throw new Error(`file_id ${id} was not found`)
      return url
    },
  }
}
