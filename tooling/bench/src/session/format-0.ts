import { randomUUID } from 'node:crypto'
import { type LogFormat, packChunks, USAGE } from './event-log.ts'

const MODEL = { kind: 'model', provider: 'deepseek-official', model: 'deepseek-v4-flash' }

/** As DSH 0.1.0-rc.8 logs: every chunk is an event. */
export const format0: LogFormat = {
  reply(log, at, content, finish) {
    const first = log.seq
    const chunk = (chunk: object) => log.add('assistant/chunk', { ...at, chunk })
    for (const [index, block] of content.entries()) {
      chunk({ type: 'block-start', index, blockType: block.type })
      const { type, count, fields } = packChunks(block)
      log.addRow({ type, seq0: log.seq, time0: log.time, data: { ...at, index, ...fields } }, count)
    }
    for (const [index, block] of content.entries()) chunk({ type: 'block-end', index, block })
    chunk({ type: 'usage', usage: USAGE })
    chunk(finish)
    const message = { role: 'assistant', content, source: MODEL, id: randomUUID() }
    const chunks = Array.from({ length: log.seq - first }, (_, index) => first + index)
    log.show('assistant/message', { ...at, message, usage: USAGE }, chunks)
  },

  result(log, at, { callId, output }, callSeq) {
    const result = {
      type: 'tool-result',
      toolCallId: callId,
      content: [{ type: 'text', text: output }],
      isError: false,
    }
    const message = { source: { kind: 'tool', callId }, content: [result], role: 'user', id: randomUUID() }
    log.show('tool/result', { ...at, message }, [callSeq])
  },
}
