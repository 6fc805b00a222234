import { expect, test } from 'vitest'
import { ASKS_TO_WRITE, newWrite, type OpenChat, timesIn } from './chat.ts'

const DECISIONS = [
  { allow: true, state: 'done' },
  { allow: false, state: 'failed' },
]

export function deciding(open: OpenChat): void {
  test.each(DECISIONS)('a write that the host asks about waits, and with allow $allow is $state', async (decision) => {
    const [chat, { path, reply }, { allow, state }] = [open(ASKS_TO_WRITE), newWrite(), decision]
    chat.script(reply)
    await chat.send('Write it.')
    const approval = await chat.approval()
    expect(approval).toMatchObject({
      tool: 'write',
      input: path,
      escalation: { sandbox: 'workspace-write', justification: 'Asked.' },
      diffs: [{ lines: ['+Noted.'] }],
    })
    expect([(await chat.summary())?.needsApproval, chat.main.read(path)]).toEqual([true, undefined])
    await chat.post('decide', { approval: approval.id, allow })
    expect(await chat.settled()).toMatchObject({
      approvals: [],
      exchanges: [{ state: 'done', steps: [{ calls: [{ state }] }, { text: 'Side answer.' }] }],
    })
    const again = chat.post('decide', { approval: approval.id, allow: !allow })
    await expect(again).rejects.toMatchObject({ code: 'not-found' })
    expect(chat.main.read(path)).toBe(allow ? 'Noted.' : undefined)
  })

  test.each(DECISIONS)('a read that we ask about waits, and with allow $allow is $state', async ({ allow, state }) => {
    const chat = open()
    chat.script({ call: { name: 'read', args: { file_path: '.env' } } })
    await chat.send('Read it.')
    const approval = await chat.approval()
    expect(approval).toMatchObject({ tool: 'read', concern: 'credentials' })
    expect(approval.input.replace(/[\\/]\.env$/, '')).toBe(chat.main.workspace)
    await chat.post('decide', { approval: approval.id, allow })
    expect((await chat.settled()).exchanges[0]?.steps[0]?.calls).toMatchObject([{ state }])
    expect(chat.requests().map((request) => timesIn(request, 'quince'))).toEqual([0, Number(allow)])
  })

  test('an approval is for one call, and for one assistant to give', async () => {
    const [chat, other, first, second] = [open(ASKS_TO_WRITE), open(), newWrite(), newWrite()]
    await other.ask('Anything?')
    chat.script(first.reply, second.reply)
    await chat.send('Write both.')
    const allowing = { approval: (await chat.approval()).id, allow: true }
    await expect(other.post('decide', allowing)).rejects.toMatchObject({ code: 'not-found' })
    await chat.post('decide', allowing)
    const next = await chat.approval()
    await expect(chat.post('decide', allowing)).rejects.toMatchObject({ code: 'not-found' })
    await chat.post('decide', { approval: next.id, allow: false })
    await chat.settled()
    expect([first, second].map(({ path }) => chat.main.read(path))).toEqual(['Noted.', undefined])
  })

  test.each([
    ['stop', {}, 'not-found'],
    ['archive', { archived: true }, 'not-found'],
    ['erase', {}, 'unknown-assistant'],
  ] as const)('%s withdraws a waiting approval, and its call never runs', async (operation, request, code) => {
    const [chat, { path, reply }] = [open(ASKS_TO_WRITE), newWrite()]
    chat.script(reply)
    await chat.send('Write it.')
    const { id: approval } = await chat.approval()
    await expect(chat.post('choose', { fullTools: false })).rejects.toMatchObject({ code: 'busy' })
    await chat.post(operation, request)
    if (operation !== 'erase') expect(await chat.transcript()).toEqual(['Write it. | stopped'])
    await expect(chat.post('decide', { approval, allow: true })).rejects.toMatchObject({ code })
    expect([(await chat.view()).approvals, chat.main.read(path), chat.requests().length]).toEqual([[], undefined, 1])
  })
}
