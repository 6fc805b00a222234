import { generateTurns, type Language, type ScriptTurn } from '../session/generate.ts'
import { createRandom, type Random } from '../session/random.ts'
import type { FactSet } from './fact-set.ts'

/** The language of the question, and of the fact that it is about. */
export const GROUPS = {
  english: 'English',
  chinese: 'Chinese',
  across: 'Chinese, English fact',
  translated: 'The same, name translated',
}

export interface Question {
  group: keyof typeof GROUPS
  text: string
  value: string
}

const SPOTS = ['prompt', 'reasoning', 'answer', 'command', 'result'] as const
const GRID = 3

/**
 * A session with facts at random steps and offsets, and questions about each. A kind of fact is stated for three
 * services in three places, in both languages: every fact has eight look-alikes, four of them one word away.
 */
export function plantFacts(set: FactSet, steps: number, seed: number): { turns: ScriptTurn[]; questions: Question[] } {
  const turns = generateTurns(steps, seed)
  const random = createRandom(seed + steps)
  const questions: Question[] = []
  const values = new Set<string>()
  for (const kind of set.kinds) {
    // No service has the same kind of fact in both languages, so a question has one answer.
    for (const [index, service] of random.sample(set.services, 2 * GRID).entries()) {
      const language: Language = index < GRID ? 'en' : 'zh'
      for (const place of random.sample(set.places, GRID)) {
        let value = kind.value(random)
        while (values.has(value)) value = kind.value(random)
        values.add(value)

        const spot = random.pick(SPOTS)
        const printed = language === 'en' && (spot === 'command' || spot === 'result')
        const fact = fill(printed ? kind.prints : kind.says[language], service[language], place[language], value)
        const parts = partsAt(spot, random.pick(turns), random)
        parts.splice(random.int(0, parts.length), 0, spot === 'command' ? `echo '${fact}' >> NOTES` : fact)

        const ask = (group: Question['group'], asked: Language, name: string) =>
          questions.push({ group, value, text: fill(random.pick(kind.asks[asked]), name, place[asked]) })
        if (language === 'zh') ask('chinese', 'zh', service.zh)
        else {
          ask('english', 'en', service.en)
          ask('across', 'zh', ` ${service.en} `)
          ask('translated', 'zh', service.zh)
        }
      }
    }
  }
  return { turns, questions }
}

/** A number inside a longer one, or inside a hash, does not count. */
export const occurrences = (value: string, text: string): number =>
  text.match(new RegExp(`(?<![\\da-f])${RegExp.escape(value)}(?![\\da-f])`, 'g'))?.length ?? 0

function partsAt(spot: (typeof SPOTS)[number], turn: ScriptTurn, random: Random): string[] {
  if (spot === 'prompt') return turn.prompt
  if (spot === 'reasoning' || spot === 'answer') return random.pick(turn.steps)[spot]
  return random.pick(turn.steps.flatMap((step) => step.calls))[spot]
}

function fill(template: string, service: string, place: string, value = ''): string {
  const slots: Record<string, string> = { s: service, p: place, v: value }
  return template
    .replace(/\{([spv])\}/gi, (_, slot: string) => slots[slot] ?? slots[slot.toLowerCase()]?.toUpperCase() ?? '')
    .trim()
}
