import { COMMANDS, PHRASES, SLOTS } from './phrases.ts'
import { createRandom, type Random } from './random.ts'

export type Language = keyof typeof PHRASES

/** A shell command, unless it names a `tool`. */
export interface ScriptCall {
  command: string[]
  result: string[]
  exitCode?: number
  tool?: { name: string; args: object }
}

/** Text is kept as sentences or lines. */
export interface ScriptStep {
  reasoning: string[]
  answer: string[]
  calls: ScriptCall[]
}

export interface ScriptTurn {
  prompt: string[]
  steps: ScriptStep[]
}

export const STEPS_PER_TURN = 5
const CHARS = { prompt: 120, reasoning: 600, remark: 30, answer: 300, result: 2000 }
/** The step that ends a turn calls nothing, so the first calls twice: a result for every step. */
const CALLS = [2, 1, 1, 1, 0]

/** A session of `steps` steps, the same for the same seed. One turn in three is in Chinese. */
export function generateTurns(steps: number, seed: number): ScriptTurn[] {
  const random = createRandom(seed)
  const call = () => {
    const { command, lines } = random.pick(COMMANDS)
    return { command: [fill(command, random)], result: write(lines, CHARS.result, random) }
  }
  return Array.from({ length: steps / STEPS_PER_TURN }, () => {
    const phrases = PHRASES[random.pick<Language>(['en', 'en', 'zh'])]
    return {
      prompt: write(phrases.prompt, CHARS.prompt, random),
      steps: CALLS.map((calls) => ({
        reasoning: write(phrases.thought, CHARS.reasoning, random),
        answer: write(phrases.answer, calls ? CHARS.remark : CHARS.answer, random),
        calls: Array.from({ length: calls }, call),
      })),
    }
  })
}

export const generateProse = (chars: number, seed: number): string =>
  write(PHRASES.en.thought, chars, createRandom(seed)).join(' ')

export function write(templates: string[], chars: number, random: Random): string[] {
  const parts: string[] = []
  for (let length = 0; length < chars; ) {
    const part = fill(random.pick(templates), random)
    parts.push(part)
    length += part.length + 1
  }
  return parts
}

export function fill(template: string, random: Random): string {
  return template.replace(/\{(\p{L}+)\}/gu, (_, slot: string) => {
    if (slot === 'n') return String(random.int(2, 999))
    if (slot === 'hash') return random.hex(7)
    if (slot === 'path') return fill('src/{name}/{verb}-{thing}.ts', random)
    if (slot === 'fn') return fill('{verb}-{thing}', random).replace(/-./, (joint) => joint.slice(1).toUpperCase())
    return random.pick(SLOTS[slot] ?? [slot])
  })
}
