import { oneLine } from '@side-assistant/progress'
import { byRank, lengthOf, type Passage } from './passage.ts'
import { type Sentence, sentencesIn } from './prose.ts'

/** Of longer prose, the middle is taken for a pasted document. */
const TYPED_CHARS = 4000
const ASIDE_CHARS = 400
const MARK_CHARS = 40

/** Words that set a rule. They only decide what goes last when room is short. */
const RULE =
  /\b(?:always|never|must|only|don['’]?t|do not|avoid|instead|make sure|from now on|keep)\b|不要|不能|不许|不准|不用|别|別|禁止|必须|必須|务必|一定|只|以后|以後|记住|記住|改[成为為用]/i
/** Stack frames, log lines, prompts, diffs and code. */
const MACHINE =
  /^(?:at \S.*[:(]|File "|\W{0,2}\d{2,4}[-:/]\d\d[-:/]\d|[$>] \S|PS [A-Z]:|[+@]{2}|[\w./\\-]+[:(]\d+[:,]|\[?(?:INFO|WARN|DEBUG|ERROR|FAIL|PASS)\b|npm (?:ERR|error|warn))|[{;]$/

const isMachine = ({ text, role }: Sentence) => role === 'code' || MACHINE.test(text)

function isWordy({ text, role }: Sentence): boolean {
  const words = text.match(/(?<!\S)\p{L}[\p{L}'’-]{0,20}(?=[\s,.:!?]|$)/gu)?.join(' ') ?? ''
  return role !== 'row' && (/\p{sc=Han}/u.test(text) || words.length * 3 > text.length)
}

/** People type names, paths and bits of code too. Only much of that is taken for pasted. */
function typedOf(all: Sentence[]): Set<number> {
  const isAtAnEnd = ({ index }: Sentence) => index === 0 || index === all.length - 1
  const prose = all.filter((sentence) => !isMachine(sentence) && (isAtAnEnd(sentence) || isWordy(sentence)))
  return new Set((lengthOf(all) - lengthOf(prose) <= ASIDE_CHARS ? all : prose).map(({ index }) => index))
}

export interface RankedMessage {
  /** What the user typed, rules first, and then what they pasted. */
  passages: Passage[]
  /** The characters of `passages` that they typed, and of those, the ones that set a rule. */
  typedChars: number
  ruleChars: number
}

export function rankMessage(text: string, maxChars: number): RankedMessage {
  const all = sentencesIn(text, maxChars)
  // A thumbs-up or a question mark is an answer too.
  const mark = all.length === 0 && oneLine(text, MARK_CHARS)
  if (mark) all.push({ text: mark, startsLine: true, index: 0, role: 'lead', offset: 0 })
  const length = lengthOf(all)
  const typed = typedOf(all)
  const ranked = byRank(
    all.map((it) => ({ ...it, rank: Math.min(it.offset, 2 * (length - it.offset - it.text.length) + 1) })),
  )
  const groups = { rules: [] as Passage[], typed: [] as Passage[], pasted: [] as Passage[] }
  const left = { rules: TYPED_CHARS / 2, typed: TYPED_CHARS }
  for (const sentence of ranked) {
    const isOwn = typed.has(sentence.index)
    const group =
      isOwn && left.rules > 0 && RULE.test(sentence.text) ? 'rules' : isOwn && left.typed > 0 ? 'typed' : 'pasted'
    groups[group].push(sentence)
    if (group !== 'pasted') left[group] -= sentence.text.length
  }
  const ruleChars = lengthOf(groups.rules)
  return { passages: Object.values(groups).flat(), typedChars: ruleChars + lengthOf(groups.typed), ruleChars }
}
