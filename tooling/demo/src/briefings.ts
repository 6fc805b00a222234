export interface BriefedStep {
  number: number
  unfinished: boolean
  lines: string[]
}

export interface Briefed {
  /** In order, each as it was last told. */
  steps: BriefedStep[]
  state: string[]
  history: string[]
  /** The excerpts that came with the latest question. */
  matches: string[]
}

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim())

const sectionOf = (briefing: string, tag: string): string =>
  briefing.match(new RegExp(`^<${tag}>\\n(.*?)\\n</${tag}>$`, 'ms'))?.[1] ?? ''

/** The lines that a later briefing has not told anew, or as gone. */
function stateOf(told: string[]): string[] {
  const topics = new Map(told.flatMap((text) => text.split(/\n(?! )/)).map((line) => [line.split(':')[0], line]))
  return [...topics.values()].filter((line) => line && !line.endsWith(': none'))
}

/** Adds up the briefings in a conversation, since each later one carries only what changed. */
export function readBriefings(briefings: string[]): Briefed {
  const sections = (tag: string) => briefings.map((briefing) => sectionOf(briefing, tag))
  const steps = new Map<number, BriefedStep>()
  const blocks = sections('steps').flatMap((text) => text.split(/\n(?=Step \d)/))
  for (const block of blocks) {
    const [, number, remark = '', body = ''] = block.match(/^Step (\d+)( \([^:\n]*)?:(.*)/s) ?? []
    if (!number) continue
    steps.set(Number(number), {
      number: Number(number),
      unfinished: remark.includes('unfinished'),
      lines: linesOf(body).map((line) => line.replace(/^ *> /, '')),
    })
  }
  const prompts = blocks.filter((block) => /^Step \d+, user:/.test(block))
  return {
    steps: [...steps.values()].sort((a, b) => a.number - b.number),
    state: stateOf(sections('state')),
    history: [...sections('history'), ...sections('outline'), ...prompts].flatMap(linesOf),
    matches: linesOf(sections('matches').at(-1) ?? ''),
  }
}
