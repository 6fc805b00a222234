import * as v from 'valibot'
import type { UserMessage } from './types.ts'

const CATALOG = 'skill-catalog'
/** Names are always given. Descriptions share this many characters. */
const DESCRIPTION_CHARS = { all: 1500, each: 160, least: 30 }

const Catalog = v.object({ entries: v.array(v.object({ name: v.string(), description: v.string() })) })

/** The list of skills, or one that the user has called for with `/name`. Both are only text. */
export const isAboutSkills = ({ source }: { source?: { kind?: string } }): boolean =>
  source?.kind === CATALOG || source?.kind === 'skill-invocation'

/** DSH's list takes up to 500 characters a skill. Its source stays, by which DSH knows not to send it again. */
export function withShortCatalog(message: UserMessage): UserMessage {
  if (message.source.kind !== CATALOG || !v.is(Catalog, message.source)) return message
  const { entries } = message.source
  const room = Math.min(Math.floor(DESCRIPTION_CHARS.all / entries.length), DESCRIPTION_CHARS.each)
  const lines = entries.map(({ name, description }) => {
    if (room < DESCRIPTION_CHARS.least) return name
    return `${name}: ${description.length > room ? `${description.slice(0, room).toWellFormed()}…` : description}`
  })
  const text = [
    'From now on the skill tool can load only these. Load one if the question calls for it. A skill gives you no further tool.',
    ...(lines.length > 0 ? lines : ['(none)']),
  ].join('\n')
  return { ...message, content: [{ type: 'text', text }] }
}
