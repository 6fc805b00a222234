import { join } from 'node:path'
import { messageOf } from '@side-assistant/protocol'
import { Desk } from '../desk/desk.ts'
import { renderRequest } from '../desk/render.ts'
import { parseReply } from '../reply.ts'
import type { Request } from '../request.ts'
import type { Source } from './source.ts'

/** Gives each batch a desk under `folder`, and waits there for as long as it takes. */
export const personSource = (folder: string): Source => ({
  name: 'whoever sat at the desks',
  open(batch) {
    const desk = new Desk(join(folder, batch))
    desk.open()
    console.error(`Waiting at: ${desk.command} show`)
    let shown: Request | undefined
    return {
      async reply(request) {
        let text = renderRequest(request, shown)
        shown = request
        for (;;) {
          const written = await desk.ask(text)
          try {
            const reply = parseReply(written)
            if (reply.calls.length > 0 && !request.tools) throw new Error('This request has no tools.')
            return reply
          } catch (error) {
            text = `Not accepted. ${messageOf(error)}\nReply to the last request again.`
          }
        }
      },
      close: () => desk.close(),
    }
  },
})
