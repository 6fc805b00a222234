import type { Input, Timeline } from '@side-assistant/progress'

const SCANNED_CHARS = 200
const ENGLISH_CUES =
  /^no\b|\b(?:actually|instead|rather|don['’]?t|do not|never|must|stop|wrong|revert|undo|correction|from now on)\b/i
const CHINESE_CUES = /不要|不对|不是|不用|不能|不许|别再|别用|别改|改成|改为|改用|换成|错了|其实|必须|撤销|更正|纠正/

/** Every digest asks about every message, and a message never changes. */
const dissents = new WeakMap<Input, boolean>()

/** A guess that only decides what goes first when room is short: the user cut into a turn, or used a word of dissent. */
export function looksLikeCorrection(input: Input, { turns }: Timeline): boolean {
  const firstStep = turns[input.turn - 1]?.steps[0]
  if (firstStep && input.step > firstStep.number) return true
  const known = dissents.get(input)
  if (known !== undefined) return known
  const opening = input.text.slice(0, SCANNED_CHARS)
  const hasCue = ENGLISH_CUES.test(opening) || CHINESE_CUES.test(opening)
  dissents.set(input, hasCue)
  return hasCue
}
