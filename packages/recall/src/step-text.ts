import { type Call, type Input, outcomeOf, type Step, type Timeline } from '@side-assistant/progress'

/** What DSH repeats to the model about its surroundings. It tells nothing of the work, and matches every question. */
const BOILERPLATE = /^(?:agent-instructions|skill-catalog|runtime-context|time-context|.*dsh-system-prompt)$/

/** All of a step, uncut: the messages that it was the first to see, its reasoning, its answer and its calls. */
export function stepText(timeline: Timeline, step: Step): string {
  const inputs = timeline.turns[step.turn - 1]?.inputs.filter((input) => input.step === step.number) ?? []
  return [
    ...inputs.map(inputText),
    step.reasoning && `Reasoning: ${step.reasoning}`,
    step.text && `Agent: ${step.text}`,
    ...step.calls.map(callText),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function inputText({ human, source, text, files }: Input): string {
  if (human) return `User: ${text}${files ? `\nUploaded: ${files.join(', ')}` : ''}`
  return BOILERPLATE.test(source) ? '' : `Notice from ${source}: ${text}`
}

function callText(call: Call): string {
  const { name, result, job } = call
  const outcome = result ? `${result.failed ? 'Failed' : 'Result'}: ${result.text}` : 'No result yet'
  const since = job && call.kind === 'shell' ? `\nIts job: ${outcomeOf(call)}` : ''
  return `Tool ${name}: ${argumentsText(call)}\n\n${outcome}${since}`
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
