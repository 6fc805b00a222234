import { randomUUID } from 'node:crypto'
import { type Block, EventLog, type LogFormat, type Position } from './event-log.ts'
import type { ScriptStep, ScriptTurn } from './generate.ts'

export interface LoggedEvent {
  type: string
  data?: unknown
}

const BEFORE_FIRST_TURN = ['permission/preset', 'sandbox/mode', 'approval/policy']
const BEFORE_FIRST_REPLY = ['request/header', 'request/context']

/**
 * The events of a log, as JSONL with a string for each turn.
 * What only DSH can say, such as its system prompt, is copied from `real`, the events of a short real session.
 */
export function writeLog(turns: ScriptTurn[], format: LogFormat, real: LoggedEvent[] = []): string[] {
  const log = new EventLog()
  const copy = (types: string[], how: 'add' | 'show' = 'add') => {
    for (const { type, data } of real) if (types.includes(type)) log[how](type, data)
  }
  copy(BEFORE_FIRST_TURN)
  return turns.map(({ prompt, steps }, turnIndex) => {
    const turn = turnIndex + 1
    log.add('turn/start', { turn })
    for (const [index, step] of steps.entries()) {
      const at = { turn, step: index + 1 }
      log.add('step/start', at)
      if (index === 0) {
        if (turn === 1) copy(['system/message'], 'show')
        const content = [{ type: 'text', text: prompt.join(' ') }]
        const seq = log.show('user/message', { content, source: { kind: 'user' }, role: 'user', id: randomUUID() })
        if (turn === 1) {
          log.add('session/title', { title: 'Generated session', messageSeqs: [seq], source: { kind: 'fallback' } })
          copy(BEFORE_FIRST_REPLY)
        }
      }
      writeStep(log, format, at, step)
      log.add('step/end', at)
    }
    log.add('turn/end', { turn, reason: { kind: 'completed' } })
    return log.take()
  })
}

function writeStep(log: EventLog, format: LogFormat, at: Position, step: ScriptStep): void {
  const calls = step.calls.map(({ command, result, exitCode = 0, tool }) => ({
    callId: `call_${randomUUID()}`,
    name: tool?.name ?? 'bash',
    shell: tool ? undefined : { command: command.join('\n'), exitCode },
    json: JSON.stringify(tool?.args ?? { command: command.join('\n'), description: 'Look at the project' }),
    output: [...result, ...(exitCode ? [`[exit code: ${exitCode}]`] : [])].join('\n'),
  }))
  const content: Block[] = [
    { type: 'reasoning', text: step.reasoning.join(' ') },
    { type: 'text', text: step.answer.join(' ') },
    ...calls.map(({ callId, name, json }) => ({ type: 'tool-call' as const, id: callId, name, arguments: json })),
  ]
  format.reply(log, at, content, { type: 'finish', reason: { kind: calls.length > 0 ? 'tool-calls' : 'stop' } })
  for (const call of calls) {
    const seq = log.add('tool/call', { ...at, callId: call.callId, name: call.name, arguments: call.json })
    format.result(log, at, call, seq)
  }
}
