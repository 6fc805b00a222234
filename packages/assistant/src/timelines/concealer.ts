import type { Timeline } from '@side-assistant/progress'
import { type Finder, findSecrets } from '@side-assistant/secrets'
import { maskAllSecrets } from '@side-assistant/secrets/secretlint'

/** The calls that show or set credentials under their names. Reading every output of a long run would take seconds. */
const NAMES_CREDENTIALS =
  /env\b|secret|credential|token|pass|key|rc\b|conf|settings|compose|\.ya?ml|\.properties|\.ini|\.toml|\.tfvars/i
const READ = { argumentChars: 300, chars: 50_000 }
const MOST_KNOWN = 500

/** A password such as "postgres" is also a word, which must stay readable elsewhere. */
const isDistinctive = (value: string) => /^\S{8,500}$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value)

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

  readonly #findKnown: Finder = (text) =>
    [...this.#known].flatMap((value) => {
      const spans = []
      for (let from = text.indexOf(value); from >= 0; from = text.indexOf(value, from + value.length)) {
        spans.push({ from, to: from + value.length })
      }
      return spans
    })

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
