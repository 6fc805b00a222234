import { type Briefed, readBriefings } from './briefings.ts'

const english = {
  label: '*Demo: a script put this together from the briefing it was sent. No model was asked.*',
  nothing: 'I was told nothing about the main session.',
  statuses: {
    running: 'The main agent is **at work**.',
    waiting: 'The main agent is **waiting for you**.',
    idle: 'The main agent is **idle**.',
  },
  current: (step: number) => `It is in the middle of step ${step}:`,
  last: (step: number) => `Its last step was step ${step}:`,
  related: 'Related to your question:',
  before: 'Before that:',
  thought: 'It thought: ',
  step: (step: number) => `Step ${step}: `,
  correction: (topic: string, step: number) => `(Demo) Look at step ${step} again, with this in mind: ${topic}`,
}

const chinese: typeof english = {
  label: '*演示：以下内容由脚本根据收到的简报整理，没有调用模型。*',
  nothing: '我没有收到主会话的任何信息。',
  statuses: {
    running: '主 Agent **正在工作**。',
    waiting: '主 Agent **正在等你回应**。',
    idle: '主 Agent **目前空闲**。',
  },
  current: (step) => `它正进行到第 ${step} 步：`,
  last: (step) => `它的上一步是第 ${step} 步：`,
  related: '与你的问题相关的内容：',
  before: '在此之前：',
  thought: '它的思考：',
  step: (step) => `第 ${step} 步：`,
  correction: (topic, step) => `（演示）请带着这个问题再看看第 ${step} 步：${topic}`,
}

const LISTED = 3
const asksForCorrection = /one short instruction|简短指令/
const commonWords = /^(what|when|where|which|does|doing|this|that|with|have|main|agent|there|about|right)$/

/** An answer made only of what the briefings among these user messages say. The last message is the question. */
export function sideAnswer(userMessages: string[]): string {
  const question = userMessages.at(-1) ?? ''
  const words = /\p{Script=Han}/u.test(question) ? chinese : english
  const briefed = readBriefings(userMessages.filter((text) => text.startsWith('<briefing')))
  for (const step of briefed.steps)
    step.lines = step.lines.map((line) =>
      line.replace(/^ ?- (thought: )?/, (_, thought) => (thought ? words.thought : '')),
    )
  const latest = briefed.steps.at(-1)
  if (asksForCorrection.test(question)) {
    const topic = userMessages.slice(0, -1).findLast((text) => !text.startsWith('<')) ?? ''
    return words.correction(topic, latest?.number ?? 1)
  }
  const status = Object.entries(words.statuses).find(([name]) => briefed.state[0]?.startsWith(`Status: ${name}`))?.[1]
  const related = relatedLines(question, briefed, words.step)
  const before = briefed.steps.slice(-1 - LISTED, -1).map(({ number, lines }) => words.step(number) + (lines[0] ?? ''))

  const paragraphs = [
    status,
    latest && list((latest.unfinished ? words.current : words.last)(latest.number), latest.lines),
    related.length > 0 ? list(words.related, related) : list(words.before, before),
    briefed.state
      .slice(status ? 1 : 0)
      .filter((line) => !/^(?:Working directory|Model):/.test(line))
      .join('\n\n'),
  ].filter(Boolean)
  return [words.label, ...(paragraphs.length > 0 ? paragraphs : [words.nothing])].join('\n\n')
}

function relatedLines(
  question: string,
  { matches, history, steps }: Briefed,
  label: (step: number) => string,
): string[] {
  const keywords = (question.toLowerCase().match(/[a-z]{4,}/g) ?? []).filter((word) => !commonWords.test(word))
  const earlier = steps.slice(0, -1).flatMap(({ number, lines }) => lines.map((line) => label(number) + line.trim()))
  const found = [...history, ...earlier].filter((line) => keywords.some((word) => line.toLowerCase().includes(word)))
  return [...matches, ...found.reverse()].slice(0, LISTED)
}

function list(heading: string, lines: string[]): string {
  return lines.length > 0
    ? `${heading}\n\n${lines.map((line) => `- ${line.trim().replace(/^- /, '')}`).join('\n')}`
    : ''
}
