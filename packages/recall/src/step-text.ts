import type { Call, Input, Step, Timeline } from '@side-assistant/progress'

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

function inputText({ human, source, text }: Input): string {
  if (human) return `User: ${text}`
  return BOILERPLATE.test(source) ? '' : `Notice from ${source}: ${text}`
}

function callText({ name, arguments: json, result }: Call): string {
  const outcome = result ? `${result.failed ? 'Failed' : 'Result'}: ${result.text}` : 'No result yet'
  return `Tool ${name}: ${argumentsText(json)}\n\n${outcome}`
}

/** Strings are shown unescaped, as the tool got them: in JSON, `\n` would run into the next word. */
function argumentsText(json: string): string {
  try {
    return Object.entries(JSON.parse(json))
      .map(([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .join('\n')
  } catch {
    // Models do write broken JSON.
    return json
  }
}
