import type { Timeline } from '@side-assistant/progress'
import { type Finder, findSecrets, type Span } from '@side-assistant/secrets'
import { maskAllSecrets } from '@side-assistant/secrets/secretlint'

/** The calls that show or set credentials under their names. Reading every output of a long run would take seconds. */
const NAMES_CREDENTIALS =
  /env\b|secret|credential|token|pass|key|rc\b|conf|settings|compose|\.ya?ml|\.properties|\.ini|\.toml|\.tfvars/i
const READ = { argumentChars: 300, chars: 50_000 }
const MOST_KNOWN = 500
const LEAST_CHARS = 8

/** A password such as "postgres" is also a word, which must stay readable elsewhere. */
const isDistinctive = (value: string) =>
  value.length >= LEAST_CHARS && /^\S{1,500}$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value)

/** Where it stands whole, or up to a cut. */
function placesOf(value: string, text: string): Span[] {
  const spans = []
  const start = value.slice(0, LEAST_CHARS)
  for (let from = text.indexOf(start); from >= 0; from = text.indexOf(start, from + 1)) {
    let length = LEAST_CHARS
    while (length < value.length && text[from + length] === value[length]) length++
    if (length === value.length || text[from + length] === '…') spans.push({ from, to: from + length })
  }
  return spans
}

/** Masks one session's credentials. One that was seen under its name is masked where it comes bare too. */
class Concealer {
  readonly #known = new Set<string>()
  readonly #timeline: Timeline
  #inputs = 0
  #outcomes = 0

  constructor(timeline: Timeline) {
    this.#timeline = timeline
  }

  /** Reads what is new, a message or a call at each `next()`. */
  *learning(): Generator<void> {
    while (this.#learnNext()) yield
  }

  readonly mask = (text: string): string => {
    while (this.#learnNext());
    return maskAllSecrets(text, [this.#findKnown])
  }

  /** False once it has caught up. */
  #learnNext(): boolean {
    const { inputs, outcomes } = this.#timeline
    const input = inputs[this.#inputs]
    if (input) {
      this.#inputs++
      if (input.human) this.#note(input.text)
      return true
    }
    const call = outcomes[this.#outcomes]?.call
    if (!call) return false
    this.#outcomes++
    if (NAMES_CREDENTIALS.test(call.arguments.slice(0, READ.argumentChars))) {
      this.#note(call.arguments)
      this.#note(call.output ?? call.result?.text ?? '')
    }
    return true
  }

  readonly #findKnown: Finder = (text) => [...this.#known].flatMap((value) => placesOf(value, text))

  #note(whole: string): void {
    const text = whole.slice(0, READ.chars)
    for (const { from, to } of findSecrets(text)) {
      const value = text.slice(from, to)
      if (isDistinctive(value) && this.#known.size < MOST_KNOWN) this.#known.add(value)
    }
  }
}

const concealers = new WeakMap<Timeline, Concealer>()

export function concealerOf(timeline: Timeline): Concealer {
  const concealer = concealers.get(timeline) ?? new Concealer(timeline)
  concealers.set(timeline, concealer)
  return concealer
}
