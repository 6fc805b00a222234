import { foldTimeline } from '@side-assistant/progress'
import { flat, reply, step, tool } from '@side-assistant/progress/testing'
import type { SessionRecord } from '@side-assistant/records'

type Records = SessionRecord | Records[]

export const runIn = (cwd: string, ...records: Records[]) =>
  foldTimeline(flat({ kind: 'session', id: 'main', format: 4, cwd }, records))

export const runOf = (...records: Records[]) => runIn('/work/shop', ...records)

export const bash = (command: string, output = '', more = {}) => tool('bash', { command, ...more }, output)

/** Steps that fill a briefing, each with words of its own. */
export const busy = (count: number, label = 'Part') =>
  Array.from({ length: count }, (_, index) =>
    step(
      reply(`${label} ${index} needs another look at its module. `.repeat(3)),
      bash(
        `cat ${label}-${index}.txt`,
        Array.from({ length: 30 }, (_, line) => `Line ${line} of ${label} ${index} says little.`).join('\n'),
      ),
    ),
  )

export const sectionOf = (briefing: string, tag: string): string =>
  briefing.split(`\n<${tag}>\n`)[1]?.split(`\n</${tag}>\n`)[0] ?? ''
