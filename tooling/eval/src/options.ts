import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { deepseekSource } from './sources/deepseek.ts'
import { personSource } from './sources/person.ts'
import { programSource } from './sources/program.ts'
import type { Source } from './sources/source.ts'

const NO_SOURCE = `Nobody to ask. Do one of these (see tooling/eval/README.md):
  set DEEPSEEK_API_KEY                    DeepSeek replies
  npm run eval -- --program '<command>'   a command gets each request on stdin and prints the reply
  npm run eval -- --person <folder>       each request waits in that folder for a reply`

const Phases = v.array(v.picklist(['answer', 'grade', 'report'], 'The phases are answer, grade and report.'))
const Count = v.pipe(v.string(), v.regex(/^[1-9]\d*$/, '--batches takes a number above 0.'), v.transform(Number))

export function readOptions(args: string[], env: NodeJS.ProcessEnv) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      program: { type: 'string' },
      person: { type: 'string' },
      model: { type: 'string', default: 'deepseek-flash' },
      batches: { type: 'string' },
      out: {
        type: 'string',
        default: join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'dsh-side-assistant-eval'),
      },
    },
  })
  const { program, person, model } = values
  const phases = v.parse(Phases, positionals.length > 0 ? positionals : Phases.item.options)

  function chooseSource(): Source {
    if (program && person) throw new Error('Give --program or --person, not both.')
    if (program) return programSource(program)
    if (person) return personSource(resolve(person))
    if (!env.DEEPSEEK_API_KEY) throw new Error(NO_SOURCE)
    return deepseekSource(model, env.DEEPSEEK_API_KEY, env.DEEPSEEK_BASE_URL || 'https://api.deepseek.com/anthropic')
  }

  return {
    phases,
    source: phases.some((phase) => phase !== 'report') ? chooseSource() : undefined,
    model,
    batches: v.parse(v.optional(Count), values.batches),
    out: resolve(values.out),
  }
}
