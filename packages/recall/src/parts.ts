import { type Call, type Input, isBoilerplate, outcomeOf, type Step, type Timeline } from '@side-assistant/progress'

/** `user` is what the user wrote or answered. `notice` is any other message to the agent, such as a subagent's report. */
export const HIT_KINDS = ['user', 'reply', 'thought', 'call', 'result', 'notice'] as const
export type HitKind = (typeof HIT_KINDS)[number]

export const isFromTool = (kind: HitKind): boolean => kind === 'call' || kind === 'result'

export interface Part {
  kind: HitKind
  text: string
}

const LABEL = /^(?:User:|Agent:|Reasoning:|Result:|Tool|Notice from) /

/** The opening of a part without the word that is put before every part of its kind, which would match them all. */
export const withoutLabel = (opening: string): string => opening.replace(LABEL, '')

/** All of a step, uncut: the messages that it was the first to see, its reasoning, its answer and its calls. */
export function partsOf(timeline: Timeline, step: Step): Part[] {
  const inputs = timeline.turns[step.turn - 1]?.inputs.filter((input) => input.step === step.number) ?? []
  const parts: Part[] = [
    ...inputs.map(inputPart),
    { kind: 'thought', text: step.reasoning && `Reasoning: ${step.reasoning}` },
    { kind: 'reply', text: step.text && `Agent: ${step.text}` },
    ...step.calls.flatMap(callParts),
  ]
  return parts.filter(({ text }) => text)
}

function inputPart(input: Input): Part {
  const { human, source, text, files, userWords } = input
  if (human || userWords) {
    return { kind: 'user', text: `User: ${userWords ?? text}${files ? `\nUploaded: ${files.join(', ')}` : ''}` }
  }
  return { kind: 'notice', text: isBoilerplate(input) ? '' : `Notice from ${source}: ${text}` }
}

function callParts(call: Call): Part[] {
  const { name, kind, result, job } = call
  const outcome = result ? `${result.failed ? 'Failed' : 'Result'}: ${result.text}` : 'No result yet'
  const since = job && kind === 'shell' ? `\nIts job: ${outcomeOf(call)}` : ''
  return [
    { kind: 'call', text: `Tool ${name}: ${argumentsText(call)}` },
    { kind: (kind === 'question' && result) || call.userWords ? 'user' : 'result', text: outcome + since },
  ]
}

/** Strings are shown unescaped, as the tool got them: in JSON, `\n` would run into the next word. */
function argumentsText({ args, arguments: json }: Call): string {
  try {
    const entries =
      args &&
      Object.entries(args).map(([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
    return entries?.join('\n') ?? json
  } catch {
    // JSON can be parsed to a depth at which it can no longer be written.
    return json
  }
}
