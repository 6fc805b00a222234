import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { type Request, say } from '../request.ts'
import { scratchFolder } from '../testing.ts'
import { personSource } from './person.ts'

test('a person reads each thing once, in pages, and is shown what comes next', { timeout: 60_000 }, async () => {
  const folder = join(scratchFolder(), "it's here")
  const replier = personSource(folder).open('a')
  const desk = async (args: string, input = '') =>
    (await execa(join(folder, 'a', 'desk'), args.split(' '), { input, all: true, reject: false })).all
  const bare: Request = { model: 'm', max_tokens: 1, messages: [say('user', `${'line\n'.repeat(7000)}Why?`)] }
  const armed = { ...bare, tools: [{ name: 'find', description: 'Finds.', input_schema: {} }] }
  const later = { ...armed, messages: [...bare.messages, say('assistant', 'Mine.'), say('user', 'Found.')] }
  const replies = Array.fromAsync([bare, armed, later], replier.reply).finally(replier.close)

  const first = await desk('show')
  expect(first.length).toBeLessThan(30_000)
  expect(first).toMatch(/show 2$/)
  expect(await desk('show 2')).toContain('Why?')
  expect(await desk('send 1', '@call find {}')).toContain('This request has no tools.')
  const same = await desk('send 2', 'A guess.')
  expect(same).toMatch(/SAME REQUEST.*find: Finds\./s)
  expect(same).not.toContain('Why?')
  expect(await desk('send 2', 'A guess.')).toContain('Not sent')
  expect(await desk('send 3', '@call find {broken')).toContain('Not accepted')
  const next = await desk('send 4', '@call find {"word":\n"kiln"}\n@call find')
  expect(next).toContain('Found.')
  expect(next).not.toMatch(/Why\?|Mine\.|Finds\./)
  expect(await desk('send 5', 'Because.')).toContain('ALL DONE')

  expect(await replies).toEqual([
    { text: 'A guess.', calls: [] },
    { text: '', calls: [{ word: 'kiln' }, {}].map((args) => ({ name: 'find', args })) },
    { text: 'Because.', calls: [] },
  ])
})
