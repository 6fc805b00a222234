import { type Instruction, instructionsOf } from '@side-assistant/oversight'
import type { Timeline } from '@side-assistant/progress'
import { type RankedMessage, rankMessage } from '../passages/message.ts'
import { counted, type Range } from '../wording.ts'
import { Note, type NotePlan } from './note.ts'
import { TYPED, worthOf } from './worth.ts'

/** When not all fit, these multiply a sentence's worth. */
const GAIN = { rule: 4, firstMessage: 20, newest: 20 }
const HALVING = { messages: 3, chars: 300 }

/** How much of a message is read, at its two ends. The more long ones there are, the less of each. */
const READ = { least: 2000, most: 60_000, inAll: 300_000 }

interface Said extends Pick<NotePlan, 'step' | 'place'> {
  speaker: string
  text: string
  /** It never changes, so what it is ranked as can be kept. */
  source: object
}

const ranked = new WeakMap<object, RankedMessage & { readChars: number }>()

function rankingOf({ source, text }: Said, readChars: number): RankedMessage {
  const known = ranked.get(source)
  const message = known?.readChars === readChars ? known : { ...rankMessage(text, readChars), readChars }
  ranked.set(source, message)
  return message
}

function saidIn({ step, text, kind, source }: Instruction): Said {
  if (kind === 'answer') return { step, place: 'after', speaker: 'user', text, source }
  const { images, files = [] } = source
  const sent = [...(images.length > 0 ? [counted(images.length, 'image')] : []), ...files]
  const speaker = kind === 'scheduled' ? 'scheduled prompt' : 'user'
  const attached = sent.length > 0 ? ` [sent ${sent.join(', ')}]` : ''
  return { step, place: 'before', speaker, text: text + attached, source }
}

/** All that the user said or chose in `range`. What they typed outranks everything else in a story. */
export function userNotes(timeline: Timeline, range: Range, ageOf: (step: number) => number): Note[] {
  const all = instructionsOf(timeline, range).map(saidIn)
  const longOnes = all.filter(({ text }) => text.length > READ.least).length
  const mostRead = Math.max(Math.min(READ.most, Math.floor(READ.inAll / longOnes)), READ.least)
  return all.map((said, index) => {
    const ranking = () => rankingOf(said, Math.min(said.text.length, mostRead))
    const recency = 1 + GAIN.newest / (1 + (all.length - 1 - index) / HALVING.messages)
    const gain = index === 0 ? Math.max(recency, GAIN.firstMessage) : recency
    const pasted = worthOf('pasted', ageOf(said.step))
    return new Note({
      step: said.step,
      place: said.place,
      lead: `Step ${said.step}, ${said.speaker}: `,
      chars: said.text.trim() ? said.text.length : 0,
      passages: () => ranking().passages,
      top: TYPED * (1 + gain * GAIN.rule),
      worth(shown) {
        const { typedChars, ruleChars } = ranking()
        if (shown >= Math.max(typedChars, 1)) return pasted(shown - typedChars)
        return TYPED * (1 + (gain * (shown < ruleChars ? GAIN.rule : 1)) / (1 + shown / HALVING.chars))
      },
    })
  })
}
