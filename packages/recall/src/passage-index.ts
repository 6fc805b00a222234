import MiniSearch from 'minisearch'
import { termsOf } from './terms.ts'

/** How many index entries one search may visit. Commoner terms still count when the candidates are scored. */
const POSTINGS_BUDGET = 6000

export interface Passage {
  step: number
  index: number
}

/** Which passages hold which terms. It keeps no text: the timeline has that. */
export class PassageIndex extends MiniSearch<{ id: number; terms: string[] }> {
  readonly #passages: Passage[] = []

  constructor() {
    // Terms come ready made, and each once: how often a log repeats a word says nothing about a fact.
    super({
      fields: ['terms'],
      stringifyField: (terms: string[]) => terms.join(' '),
      tokenize: (text) => text.split(' '),
      processTerm: (term) => term,
      searchOptions: { bm25: { k: 1.2, b: 0.1, d: 0.5 } },
    })
  }

  addPassage(passage: Passage, text: string): void {
    this.add({ id: this.#passages.push(passage) - 1, terms: [...new Set(termsOf(text))] })
  }

  /** How many passages hold the term. */
  frequency(term: string): number {
    return this._index.get(term)?.get(0)?.size ?? 0
  }

  /** The passages likeliest to match, found by the rarest terms; among equals the newest. */
  candidates(terms: string[], limit: number): Passage[] {
    const rarestFirst = [...new Set(terms)]
      .map((term) => ({ term, frequency: this.frequency(term) }))
      .filter(({ frequency }) => frequency > 0)
      .sort((a, b) => a.frequency - b.frequency)
    let postings = 0
    const chosen = rarestFirst.filter(({ frequency }, index) => {
      postings += frequency
      return index === 0 || postings <= POSTINGS_BUDGET
    })
    return this.search(chosen.map(({ term }) => term).join(' '))
      .sort((a, b) => b.score - a.score || b.id - a.id)
      .slice(0, limit)
      .flatMap(({ id }) => this.#passages[id] ?? [])
  }
}
