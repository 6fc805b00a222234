import * as v from 'valibot'
import { Call } from '../reply.ts'
import type { Source } from './source.ts'

const Response = v.object({
  content: v.array(
    v.variant('type', [
      v.object({ type: v.literal('text'), text: v.string() }),
      v.object({ type: v.literal('tool_use'), name: v.string(), input: Call.entries.args }),
      v.object({ type: v.literal('thinking') }),
    ]),
  ),
})

/** Passes each request on to DeepSeek. `baseUrl` means what `DEEPSEEK_BASE_URL` means to DSH. */
export const deepseekSource = (model: string, apiKey: string, baseUrl: string): Source => ({
  name: model,
  open: () => ({
    async reply(request) {
      const response = await fetch(`${baseUrl.replace(/(\/v1)?\/*$/, '')}/v1/messages`, {
        method: 'POST',
        redirect: 'error',
        headers: { 'content-type': 'application/json', 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' },
        body: JSON.stringify(request),
      })
      if (!response.ok) throw new Error(`DeepSeek answered ${response.status}: ${await response.text()}`)
      const { content } = v.parse(Response, await response.json())
      return {
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        calls: content.flatMap((block) => (block.type === 'tool_use' ? { name: block.name, args: block.input } : [])),
      }
    },
  }),
})
