const CHUNK = /.{1,16}/gsu

/** Numbers and times the events, a millisecond apart from an hour ago. */
export class EventLog {
  seq = 0
  #rows: string[] = []
  readonly #start = Date.now() - 3_600_000

  get time(): number {
    return this.#start + this.seq
  }

  add(type: string, data: unknown, more?: object): number {
    return this.addRow({ type, seq: this.seq, time: this.time, data, ...more }, 1)
  }

  /** An event that the model sees. */
  show(type: string, data: unknown, sourceEventSeqs?: number[]): number {
    return this.add(type, data, { sourceEventSeqs, surfaceOp: 'append' })
  }

  /** A row that stands for so many events. Gives the number of the first. */
  addRow(row: object, events: number): number {
    this.#rows.push(JSON.stringify(row))
    this.seq += events
    return this.seq - events
  }

  take(): string {
    return `${this.#rows.splice(0).join('\n')}\n`
  }
}

export type Block =
  { type: 'reasoning' | 'text'; text: string } | { type: 'tool-call'; id: string; name: string; arguments: string }

/** All the chunks of a block, as both formats pack them. */
export function packChunks(block: Block) {
  const pieces = ('text' in block ? block.text : block.arguments).match(CHUNK) ?? []
  const fields = 'text' in block ? { texts: pieces } : { id: block.id, name: block.name, args: pieces }
  return { type: `${block.type}-chunks`, count: pieces.length, fields: { dt: pieces.slice(1).map(() => 1), ...fields } }
}

export interface Position {
  turn: number
  step: number
}

export interface Call {
  callId: string
  /** Absent for any tool but the shell. */
  shell?: { command: string; exitCode: number }
  output: string
}

/** What one of DSH's log formats writes in its own way. */
export interface LogFormat {
  reply(log: EventLog, at: Position, content: Block[], finish: object): void
  /** Follows the `tool/call` event numbered `callSeq`. */
  result(log: EventLog, at: Position, call: Call, callSeq: number): void
}

export const USAGE = { inputTokens: 800, outputTokens: 200, cacheReadTokens: 8000 }
