import { joinPassages, type Passage } from '../passages/passage.ts'
import { quote } from '../quote.ts'

export interface NotePlan {
  step: number
  /** `before` and `after` stand beside the step under headings of their own. `said` goes on from the step's heading. */
  place: 'before' | 'said' | 'within' | 'after'
  /** What comes ahead of its first passage, and of each further line. */
  lead: string
  indent?: string
  /** It makes sense only below this one, as a result does below its call. */
  parent?: Note
  /** The length of all of its text. */
  chars: number
  /** In the order in which they get room. It is not called unless the note has a chance of any. */
  passages(): Passage[]
  /** What a passage is worth after `shownChars` of the note. It never grows with them, and `top` is its bound. */
  worth(shownChars: number): number
  top?: number
}

/** One thing that was said, called or printed in a step, and how much of it is told. */
export class Note {
  readonly plan: NotePlan
  readonly top: number
  #passages: Passage[] | undefined
  #shown = 0
  #shownChars = 0
  #text: string | undefined

  constructor(plan: NotePlan) {
    this.plan = plan
    this.top = plan.top ?? plan.worth(0)
  }

  get isShown(): boolean {
    return this.#shown > 0
  }

  /** The next passage, if it is worth at least `level`. */
  next(level: number): Passage | undefined {
    if (this.top < level || this.plan.worth(this.#shownChars) < level) return undefined
    this.#passages ??= this.plan.passages()
    return this.#passages[this.#shown]
  }

  /** The most that showing `passage` adds, with its line break and the mark of a gap. */
  costOf({ text, startsLine }: Passage): number {
    const { lead, indent = '  ' } = this.plan
    return quote(text).length + 4 + (this.isShown ? (startsLine ? indent.length : 0) : quote(lead).length + 1)
  }

  show(passage: Passage): void {
    this.#shown++
    this.#text = undefined
    if (!passage.leadsOn) this.#shownChars += passage.text.length
  }

  toString(): string {
    const { lead, indent = '  ' } = this.plan
    const passages = this.#passages ?? []
    this.#text ??= lead + joinPassages(passages.slice(0, this.#shown), passages.length, indent)
    return this.#text
  }
}
