import { openChat } from './host/chat.ts'
import { startStage } from './host/stage.ts'
import type { Question } from './questions.ts'
import type { Call } from './reply.ts'
import { CONDITIONS, type Condition, type Results } from './results.ts'
import { serve } from './serve.ts'
import type { Source } from './sources/source.ts'

const MAX_ROUNDS = 20

/** Records each answer that is missing. Both conditions get the same first request, but for its tools. */
export async function answerAll(batches: Question[][], results: Results, source: Source, model: string) {
  const isOpen = (question: Question) => CONDITIONS.some((condition) => !results.answerTo(question, condition))
  const open = batches.map((batch) => batch.filter(isOpen))
  if (open.flat().length === 0) return true
  await using stage = await startStage()
  const { build } = stage
  if (results.answers.rows.some((answer) => answer.build !== build)) {
    console.error('Some recorded answers are from another build of the plugin. To start afresh, give another --out.')
  }

  return await serve(source, 'answer', open, async (question, replier) => {
    const record = (condition: Condition, text: string, lookUps: Call[][] = []) =>
      results.answers.add({ question: question.id, condition, text, lookUps, by: source.name, build })
    await using chat = await openChat(stage, question, model)
    // First, so that a replier with a memory has not yet seen what the tools give.
    if (!results.answerTo(question, 'without tools')) {
      record('without tools', (await replier.reply({ ...chat.first, tools: undefined })).text)
    }
    if (results.answerTo(question, 'with tools')) return
    const lookUps: Call[][] = []
    let reply = await replier.reply(chat.first)
    while (reply.calls.length > 0 && lookUps.length < MAX_ROUNDS) {
      lookUps.push(reply.calls)
      reply = await replier.reply(await chat.lookUp(reply))
    }
    record('with tools', reply.calls.length > 0 ? '' : reply.text, lookUps)
  })
}
