/** Past these a line is a program that someone is writing, and its commands are not read. */
const MOST = { commands: 500, words: 5000, chars: 500_000 }

export class TooLarge extends Error {}

/** What is left to spend on one line, with the shells that it starts and the variables that it fills in. */
export class Allowance {
  readonly #left: typeof MOST

  constructor(share = 1) {
    this.#left = { commands: MOST.commands * share, words: MOST.words * share, chars: MOST.chars * share }
  }

  spend(what: keyof typeof MOST, count: number): void {
    this.#left[what] -= count
    if (this.#left[what] < 0) throw new TooLarge()
  }
}
