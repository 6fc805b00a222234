import { text } from 'node:stream/consumers'
import { until } from '@side-assistant/harness/until'
import { Desk } from './desk.ts'
import { pagesOf } from './pages.ts'

/** Under the two minutes that an agent's shell commonly allows. */
const PATIENCE_MS = 90_000

const [folder = '', action, argument] = process.argv.slice(2)
const desk = new Desk(folder)

function refuse(reason: string): never {
  console.error(reason)
  process.exit(2)
}

async function show(page: number): Promise<string> {
  await until('a request', () => desk.isClosed || desk.waiting, PATIENCE_MS).catch(() => {})
  const { waiting, command } = desk
  if (desk.isClosed) return 'ALL DONE. Nothing more waits at this desk.'
  if (!waiting) return `Nothing has come yet. Run: ${command} show`
  const pages = pagesOf(desk.read(waiting, 'request'))
  const body = pages[page - 1] ?? refuse(`Request ${waiting} has pages 1 to ${pages.length}.`)
  const next =
    page < pages.length
      ? `Read on before you reply: ${command} show ${page + 1}`
      : `Reply with:\n${command} send ${waiting} <<'END_OF_REPLY'\n...\nEND_OF_REPLY`
  return `##### Request ${waiting}, page ${page} of ${pages.length}\n${body}\n\n##### ${next}`
}

if (action === 'send') {
  const number = Number(argument)
  if (number !== desk.waiting) refuse(`Not sent: that is not the request that waits. Run: ${desk.command} show`)
  desk.write(number, 'reply', (await text(process.stdin)).trim() || refuse('Not sent: the reply on stdin is empty.'))
  console.log(await show(1))
} else if (action === 'show') console.log(await show(Number(argument ?? 1)))
else refuse(`Usage: ${desk.command} show [page], or ${desk.command} send <request> with the reply on stdin`)
