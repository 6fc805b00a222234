import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

export type Random = ReturnType<typeof createRandom>

export function createRandom(seed: number) {
  const generator = mersenne(seed)
  const int = (least: number, most: number) => uniformInt(generator, least, most)
  const pick = <Item>(items: readonly Item[]) => items[int(0, items.length - 1)] as Item
  return {
    int,
    pick,
    hex: (length: number) => Array.from({ length }, () => int(0, 15).toString(16)).join(''),
  }
}
