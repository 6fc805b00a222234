import { randomBytes, randomUUID } from 'node:crypto'
import { type LogFormat, packChunks, USAGE } from './event-log.ts'

const MODEL = { kind: 'model', provider: 'deepseek-official', model: 'deepseek-flash' }
const EXITED = { status: 'completed', cause: 'producer', producerReported: true }

/** As DSH 0.2 logs: a reply holds its chunks, and every command is a job. */
export const format4 = (sessionId: string): LogFormat => ({
  reply(log, at, content, finish) {
    // Without this, the session's next request would upload all that was seeded.
    log.add('session-log-deepseek/delivery-accepted', { sessionId, sessionFormatVersion: 4, throughSeq: log.seq - 1 })
    const replayState = {
      response: { kind: 'deepseek-messages', version: 1, model: MODEL.model },
      blocks: content.map(({ type }) => (type === 'reasoning' ? { type, signature: randomUUID() } : { type })),
    }
    const chunk = (chunk: object) => ({ type: 'chunk', time: log.time, chunk })
    const blocks = content.flatMap((block, index) => {
      const { type, fields } = packChunks(block)
      return [
        chunk({ type: 'block-start', index, blockType: block.type }),
        { type, time0: log.time, index, ...fields },
        chunk({ type: 'block-end', index, block }),
      ]
    })
    const stream = [...blocks, chunk({ type: 'usage', usage: USAGE }), chunk({ ...finish, replayState })]
    const message = { role: 'assistant', content, source: { ...MODEL, replayState }, id: randomUUID() }
    log.show('assistant/message', { ...at, message, usage: USAGE, stream })
  },

  result(log, at, { callId, shell, output }, callSeq) {
    if (shell) {
      const job = {
        jobId: `bash-${randomBytes(8).toString('hex')}`,
        owner: sessionId,
        kind: 'bash',
        label: shell.command,
        startedAt: log.time,
        toolCall: { callId, rootCallId: callId },
      }
      log.add('job/registered', job)
      log.add('job/settled', { ...job, finishedAt: log.time, ...EXITED, detail: `exit code: ${shell.exitCode}` })
    }
    const content = [{ type: 'text', text: output }]
    const source = { kind: 'tool', callId }
    const message = { role: 'tool', source, toolCallId: callId, content, isError: false, id: randomUUID() }
    log.show('tool/result', { ...at, message }, [callSeq])
  },
})
