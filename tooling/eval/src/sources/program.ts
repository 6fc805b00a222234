import { execa } from 'execa'
import { parseReply } from '../reply.ts'
import type { Source } from './source.ts'

/** Runs a shell command for each request, which it gets on stdin as JSON. */
export const programSource = (command: string): Source => ({
  name: 'a program',
  open: () => ({
    async reply(request) {
      const { stdout } = await execa(command, { shell: true, input: JSON.stringify(request) })
      return parseReply(stdout)
    },
  }),
})
