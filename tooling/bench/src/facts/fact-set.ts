import type { Language } from '../session/generate.ts'
import type { Random } from '../session/random.ts'

/** In templates, `{s}` is a service, `{p}` a place and `{v}` the value. `{S}` and `{P}` are in capitals. */
export interface FactKind {
  value(random: Random): string
  says: Record<Language, string>
  /** The English fact as a program would print it. */
  prints: string
  asks: Record<Language, string[]>
}

export type Name = Record<Language, string>

export interface FactSet {
  seeds: number[]
  services: Name[]
  places: Name[]
  kinds: FactKind[]
}

/** From `billing=计费 search=搜索`. */
export const names = (pairs: string): Name[] =>
  pairs.split(' ').map((pair) => {
    const [en = '', zh = ''] = pair.split('=')
    return { en, zh }
  })
