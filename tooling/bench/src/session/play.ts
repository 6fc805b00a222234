import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Model, Reply, Session, ToolCall } from '@side-assistant/harness'
import type { ScriptTurn } from './generate.ts'

/** The replies with which the main agent really runs a turn. Each call prints its result from a file. */
export async function repliesFor(session: Session, { steps }: ScriptTurn): Promise<(Reply & { tools: ToolCall[] })[]> {
  return Array.fromAsync(steps, async ({ reasoning, answer, calls }, step) => ({
    reasoning: reasoning.join(' '),
    text: answer.join(' '),
    tools: await Array.fromAsync(calls, async ({ command, result }, call) => {
      const file = `result-${step}-${call}.txt`
      await writeFile(join(session.cwd, file), result.join('\n'))
      return { name: 'bash', args: { command: `cat ${file}`, description: command.join('; ') } }
    }),
  }))
}

export async function playTurn(model: Model, session: Session, turn: ScriptTurn): Promise<void> {
  model.script(session.id, ...(await repliesFor(session, turn)))
  await session.run(turn.prompt.join(' '))
}
