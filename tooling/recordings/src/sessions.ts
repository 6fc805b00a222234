import { type Dsh, gate, type Model, type Session, until } from '@side-assistant/harness'

/** Plays a session to its end. */
type Play = (dsh: Dsh, model: Model) => Promise<Session>

const call = (name: string, args: object) => ({ tools: [{ name, args }] })
const check = call('bash', { command: 'sh check.sh', description: 'Run the check' })
const todos = (...statuses: string[]) =>
  call('todo_write', {
    todos: ['Find the fault', '修好端口'].map((content, at) => ({ content, status: statuses[at] })),
  })
const write = (file_path: string, justification: string) =>
  call('write', { file_path, content: 'Noted.\n', sandbox_permissions: 'workspace-write', justification })

export const SESSIONS: Record<string, Play> = {
  async repair(dsh, model) {
    const files = { 'port.txt': '端口 80\n', 'check.sh': 'grep 8080 port.txt || { echo wrong port; exit 3; }\n' }
    const session = await dsh.createSession({ files })
    // Not every release has a sandbox for commands that runs here.
    await session.setPermission('danger-full-access')
    model.script(
      session.id,
      { reasoning: '先看看检查为什么失败。', text: 'I will run the check.', ...todos('in_progress', 'pending') },
      check,
      call('read', { file_path: 'port.txt' }),
      {
        reasoning: 'The port is 80.',
        ...call('edit', { file_path: 'port.txt', old_string: '80', new_string: '8080' }),
      },
      { tools: [...check.tools, ...todos('completed', 'completed').tools] },
      { text: '端口已改成 8080。', usage: { promptTokens: 1000, cachedTokens: 900 } },
    )
    await session.run('把端口改成 8080，让检查通过。')
    return session
  },

  async approvals(dsh, model) {
    const session = await dsh.createSession()
    await session.setPermission('read-only')
    model.script(
      session.id,
      write('yes.txt', 'Please let me.'),
      write('no.txt', 'I want to.'),
      'One of two is written.',
    )
    await session.run('Write two notes.')
    return session
  },

  async setbacks(dsh, model) {
    const session = await dsh.createSession()
    model.script(session.id, { error: 429 }, { text: 'Lost words', end: 'cut' }, 'Third time lucky.', { error: 401 })
    await session.run('Try hard.')
    await session.run('Try with a bad key.')

    const midway = gate()
    model.script(session.id, { reasoning: 'A long story.', text: ['Once upon', midway] })
    await session.prompt('Tell a story.')
    await midway.reached
    // No log or method of every release tells that the streamed text has arrived.
    await new Promise((resolve) => setTimeout(resolve, 1000))
    await dsh.rpc('session.cancel', { sessionId: session.id })
    await session.idle()
    return session
  },

  async 'long-run'(dsh, model) {
    const session = await dsh.createSession()
    const counting = gate()
    const stop = model.always(({ sessionId, purpose }) => sessionId !== session.id && purpose === 'chat', {
      text: [counting, 'There are seven otters.'],
    })
    const delegate = call('subagent', { description: 'Count otters', prompt: 'How many otters are there?' })
    model.script(session.id, delegate, 'A subagent is counting.', 'Seven otters.')
    await session.run('Have the otters counted.')
    counting.release()
    await until('the report', () => model.requests(session.id).length === 3)
    await session.idle()
    stop()
    await session.command('/compact')
    model.script(session.id, 'Still seven.')
    await session.run('How many was it?')
    return session
  },
}
