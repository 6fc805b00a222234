import { isDeepStrictEqual } from 'node:util'
import { CALL_FORM } from '../reply.ts'
import type { Block, Message, Request } from '../request.ts'

const section = (title: string, text: string) => `===== ${title} =====\n${text}`

/** A request as text to read. Where it goes on from the one `shown` last, only what is new. */
export function renderRequest(request: Request, shown?: Request): string {
  const { system = '', messages } = request
  if (!shown || !goesOn(request, shown)) {
    return [
      'A NEW CONVERSATION. Nothing from earlier ones applies.',
      section('system', system),
      renderTools(request),
      ...messages.flatMap(renderMessage),
    ].join('\n\n')
  }
  const added = messages.slice(shown.messages.length)
  if (added.length === 0) {
    return `THE SAME REQUEST, now with tools. Reply as if you had not yet answered it.\n\n${renderTools(request)}`
  }
  const tools = isDeepStrictEqual(request.tools, shown.tools) ? [] : [renderTools(request)]
  const theirs = added.filter(({ role }) => role !== 'assistant')
  return ['THE CONVERSATION GOES ON.', ...tools, ...theirs.flatMap(renderMessage)].join('\n\n')
}

function goesOn({ system, messages, tools }: Request, shown: Request): boolean {
  const hasNews = messages.length > shown.messages.length || (tools !== undefined && !shown.tools)
  const start = messages.slice(0, shown.messages.length)
  return hasNews && system === shown.system && isDeepStrictEqual(start, shown.messages)
}

function renderTools({ tools }: Request): string {
  if (!tools) return section('tools', 'None.')
  const described = tools.map((tool) => `${tool.name}: ${tool.description}\n${JSON.stringify(tool.input_schema)}`)
  const usage = `To use tools, reply with one line for each call:\n${CALL_FORM}\nA reply with no call is your answer.`
  return section('tools', [...described, usage].join('\n\n'))
}

const renderMessage = ({ role, content }: Message) =>
  content.map((block) => section(block.type === 'tool_result' ? 'tool result' : role, textOf(block)))

function textOf(block: Block): string {
  switch (block.type) {
    case 'text':
      return block.text
    case 'thinking':
      return block.thinking
    case 'image':
      return '[an image]'
    case 'tool_use':
      return `@call ${block.name} ${JSON.stringify(block.input)}`
    case 'tool_result':
      return block.content.map(textOf).join('\n')
  }
}
