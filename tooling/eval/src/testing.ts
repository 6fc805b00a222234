import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'eval-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A log of format 0 from Windows that opens with a converted summary. Each string is a step, each list a turn. */
export function tinyLog(turns: string[][]): string {
  const rows: object[] = []
  const add = (type: string, data: object, more = {}) =>
    rows.push({ type, seq: rows.length, time: 1000 + rows.length, data, ...more })
  const message = (role: string, text: string, source: object) => {
    return { role, content: [{ type: 'text', text }], source, id: `message-${rows.length}` }
  }
  const shown = { surfaceOp: 'append' }
  for (const [turnIndex, steps] of turns.entries()) {
    const turn = turnIndex + 1
    add('turn/start', { turn })
    for (const [index, text] of steps.entries()) {
      const at = { turn, step: index + 1 }
      add('step/start', at)
      if (rows.length === 2)
        add('user/message', message('user', 'So far.', { kind: 'plugin', plugin: 'compact' }), shown)
      if (index === 0) add('user/message', message('user', `Do part ${turn}.`, { kind: 'user' }), shown)
      const reply = message('assistant', text, { kind: 'model', provider: 'other', model: 'other' })
      add('assistant/message', { ...at, message: reply }, { ...shown, sourceEventSeqs: [] })
      add('step/end', at)
    }
    add('turn/end', { turn, reason: { kind: 'completed' } })
  }
  const header = { type: 'session', version: 0, id: 'session-x', createdAt: 1000, cwd: 'D:\\kiln', delegationDepth: 0 }
  return [header, ...rows].map((row) => `${JSON.stringify(row)}\n`).join('')
}
