import * as v from 'valibot'

export const Call = v.object({ name: v.string(), args: v.record(v.string(), v.unknown()) })
export type Call = v.InferOutput<typeof Call>

/** An answer, unless it has calls. */
export interface Reply {
  text: string
  calls: Call[]
}

export const CALL_FORM = '@call <tool> <arguments as a JSON object>'

const Arguments = v.pipe(v.string(), v.parseJson(), Call.entries.args)

/** Reads what a program or a person wrote: text, then any calls, each from the start of a line. */
export function parseReply(written: string): Reply {
  const [text = '', ...rest] = written.split(/^[ \t]*@call\b/m)
  const calls = rest.map((call) => {
    const [, name, json] = /^\s*([\w-]+)(.*)$/s.exec(call) ?? []
    const args = v.safeParse(Arguments, json?.trim() || '{}')
    if (!name || !args.success) throw new Error(`A tool call must read: ${CALL_FORM}`)
    return { name, args: args.output }
  })
  if (!text.trim() && calls.length === 0) throw new Error('The reply is empty.')
  return { text: text.trim(), calls }
}
