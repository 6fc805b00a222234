import { realpathSync, symlinkSync } from 'node:fs'
import { request } from 'node:http'
import { basename, join, relative } from 'node:path'
import { post, type Session, sideChat } from '@side-assistant/harness'
import { API_PATH, EVENTS, LIMITS, newAssistantId, REQUESTS } from '@side-assistant/protocol'
import { describe, expect, test } from 'vitest'
import { askDeciding } from './approvals.ts'
import { onRc8, useStage } from './stage.ts'

const stage = useStage()

/** `fetch` would not let us choose the Host header. */
const statusOf = (name: string, headers: Record<string, string>) =>
  new Promise((resolve, reject) => {
    const options = {
      method: name === EVENTS ? 'GET' : 'POST',
      headers: { 'content-type': 'application/json', cookie: stage.dsh.cookie ?? '', ...headers },
    }
    const sent = request(`${stage.dsh.url}/${API_PATH}/${name}`, options, (response) => {
      resolve(response.statusCode)
      response.destroy()
    })
    sent.on('error', reject).end(name === EVENTS ? undefined : '{}')
  })

test.each([EVENTS, ...Object.keys(REQUESTS)])('%s refuses a foreign Host or Origin', async (name) => {
  expect(await statusOf(name, { host: 'other.example' })).toBe(403)
  expect(await statusOf(name, { origin: 'http://other.example' })).toBe(403)
  expect(await statusOf(name, { origin: stage.dsh.url })).toBeOneOf([200, 400, 404])
})

// rc.8 has no login.
test.each(onRc8 ? [] : [EVENTS, ...Object.keys(REQUESTS)])('%s is behind DSH’s login', async (name) => {
  expect(await statusOf(name, { cookie: '' })).toBe(401)
})

test('a stream is released when its reader leaves', async () => {
  for (let opened = 0; opened < LIMITS.streams + 5; opened++) expect(await statusOf(EVENTS, {})).toBe(200)
})

test('a question for a session that does not exist, or an assistant that was never made, creates nothing', async () => {
  await expect(sideChat(stage.dsh, { id: 'nowhere' }).send('Hello?')).rejects.toMatchObject({ code: 'not-found' })
  await expect(post(stage.dsh, 'stop', { assistant: newAssistantId() })).rejects.toMatchObject({
    code: 'unknown-assistant',
  })
  expect(Object.keys(stage.dsh.storedFiles()).filter((path) => path.includes('side-'))).toEqual([])
})

describe('a read-only assistant', () => {
  const read = (file_path: string) => ({ name: 'read', args: { file_path } })
  const grep = (args: object) => ({ name: 'grep', args: { pattern: 'word', ...args } })
  const sent = () => stage.model.requests('side').at(-1)?.text

  async function scene() {
    const files = { 'a.txt': 'word plain', '.env': 'word otter', 'certs/site.key': 'word heron' }
    const main = await stage.dsh.createSession({ files })
    const elsewhere = realpathSync(
      (await stage.dsh.createSession({ files: { 'b.txt': 'word walrus', 'in/c.txt': '' } })).cwd,
    )
    symlinkSync(join(elsewhere, 'in'), join(main.cwd, 'link'), 'junction')
    symlinkSync(join(main.cwd, '.env'), join(main.cwd, 'notes.txt'))
    await main.run('Say hello.')
    const chat = sideChat(stage.dsh, main)
    function run(allow: boolean, ...tools: { name: string; args: object }[]) {
      stage.model.script('side', { tools })
      return askDeciding(stage.dsh, chat, allow)
    }
    return { main, elsewhere, run }
  }

  test('asks before it reads, searches or lists outside the workspace, through a link too', async () => {
    const { main, elsewhere, run } = await scene()
    const file = join(elsewhere, 'b.txt')
    const outside = [
      ...[file, relative(main.cwd, file), 'link/c.txt', 'link/../b.txt'].map(read),
      grep({ path: elsewhere }),
      { name: 'glob', args: { pattern: '*', path: 'link' } },
    ]
    const asked = await run(false, read('a.txt'), { name: 'glob', args: { pattern: '*' } }, ...outside)
    expect(asked.map(({ concern }) => concern)).toEqual(outside.map(() => 'outside'))
    expect(asked[2]?.input).toBe(join(elsewhere, 'in/c.txt'))
    expect(sent()).toContain('word plain')
    expect(sent()).not.toContain('walrus')
    await run(true, read(file))
    expect(sent()).toContain('walrus')
  })

  test('asks before a credential file is read or a search prints it', async () => {
    const { run } = await scene()
    const tools = [read('.env'), read('notes.txt'), grep({ path: '.env' }), grep({ include: '*' }), grep({})]
    expect((await run(false, ...tools)).map(({ concern }) => concern)).toEqual(tools.map(() => 'credentials'))
    expect(sent()).toContain('word plain')
    expect(sent()).not.toMatch(/word (otter|heron)/)
    expect(await run(true, grep({ path: '.env' }), grep({ path: 'certs' }))).toHaveLength(2)
    expect(sent()).toMatch(/otter[\s\S]*heron/)
  })

  test('reads what DSH spilled for its main session, and asks for another session’s', async () => {
    async function spillsOf(session: Session) {
      const tools = [{ name: 'bash', args: { command: 'seq 200000', description: 'Count' } }]
      stage.model.script(session.id, { tools })
      await session.run('Count.')
      const text = stage.model.requests(session.id).at(-1)?.text ?? ''
      return [...new Set(text.match(/\/\S*dsh-(?:spill|subprocess)-\S+\.(?:txt|log)/g))]
    }
    const { main, run } = await scene()
    const [own, others] = [await spillsOf(main), await spillsOf(await stage.dsh.createSession())]
    expect(own).toHaveLength(2)
    const asked = await run(false, ...[...own, ...others].map(read))
    expect(asked.map(({ input }) => basename(input))).toEqual(others.map((path) => basename(path)))
  })

  test.skipIf(onRc8)('gains nothing when its main session moves out of the workspace', async () => {
    const { main, elsewhere, run } = await scene()
    stage.model.script(main.id, { tools: [{ name: 'working_directory', args: { cd: elsewhere } }] })
    await main.run('Move.')
    const asked = await run(false, read('b.txt'), grep({}), read(join(main.cwd, 'a.txt')))
    expect(asked.map(({ input }) => input)).toEqual([join(elsewhere, 'b.txt'), elsewhere])
  })
})
