import type { DatedNews } from '@side-assistant/protocol'
import { expect, test, vi } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab, setVisibility } from '../testing/scene.tsx'

const finished = (turn: number): DatedNews => ({ kind: 'finished', key: `finished ${turn}`, text: 'Done.', at: turn })
const waiting: DatedNews = { kind: 'waiting', key: 'waiting a', text: 'Tabs?', at: 1 }
const pushed: DatedNews = { kind: 'action', action: 'push', ok: true, key: 'push 2 true', text: 'git push', at: 5 }

function stubNotifications() {
  const shown: FakeNotification[] = []
  class FakeNotification {
    static permission = 'granted'
    readonly says: string
    onclick?: () => void
    constructor(title: string, { body }: NotificationOptions) {
      this.says = `${title}: ${body}`
      shown.push(this)
    }
    close() {}
  }
  vi.stubGlobal('Notification', FakeNotification)
  vi.stubGlobal('focus', () => {})
  localStorage.setItem('side-assistant.v1/preference/notify', 'true')
  return shown
}

async function follow(sessions: Record<string, DatedNews[]>, topic: `news:${string}` = 'news:', host = fakeHost()) {
  const set = (next: typeof sessions) => host.set(topic, { sessions: next })
  set(sessions)
  const tab = openTab()
  // Added after the stream has started without them. No other tab holds a lock.
  const request = (_name: string, _options: object, granted: (lock: object) => unknown) => granted({})
  vi.stubGlobal('navigator', { locks: topic === 'news:' ? undefined : { request } })
  tab.app.news.follow()
  await vi.waitUntil(() => tab.app.topics.view('news', topic.slice('news:'.length)).get())
  const rows = () => tab.app.news.$rows.get().map(({ session, items }) => [session, ...items.map(({ kind }) => kind)])
  return { ...tab, host, set, rows }
}

test('a new browser is told what waits, and no ending from before it came', async () => {
  const { set, rows } = await follow({ old: [finished(3)], asks: [waiting] })
  expect(rows()).toEqual([['asks', 'waiting']])
  set({ old: [finished(4), pushed], asks: [waiting] })
  await expect.poll(rows).toEqual([
    ['asks', 'waiting'],
    ['old', 'action', 'finished'],
  ])
})

test('what was seen stays seen after a reload, and what still waits is still listed', async () => {
  const sessions = { other: [finished(4), pushed], asks: [waiting], third: [finished(2)] }
  const first = await follow({})
  first.set(sessions)
  await expect.poll(first.rows).toHaveLength(3)
  for (const session of ['other', 'asks']) first.app.news.goTo(session)
  expect(first.app.shell.openSession).toHaveBeenCalledWith('other')
  first.close()
  expect((await follow(sessions)).rows()).toEqual([
    ['asks', 'waiting'],
    ['third', 'finished'],
  ])
})

test('coming to a session or leaving it sees its ending, but not what a rule named', async () => {
  const { set, rows, $session } = await follow({})
  set({ main: [finished(1)], other: [finished(4), pushed] })
  await expect.poll(rows).toEqual([['other', 'action', 'finished']])
  $session.set('other')
  $session.set(undefined)
  expect(rows()).toEqual([['other', 'action']])
})

test('a page that hears the news before it knows its session has not yet seen that session’s ending', async () => {
  fakeHost().set('news:', { sessions: { main: [finished(1)] } })
  const { app, $session } = openTab()
  $session.set(undefined)
  app.news.follow()
  await vi.waitUntil(() => app.topics.view('news', '').get())
  $session.set('main')
  expect(app.news.endings.get('main/seen')).toBeUndefined()
  $session.set(undefined)
  expect(app.news.endings.get('main/seen')).toBe('finished 1')
})

test('an event out of view is notified once, with no header, and a click leads to its session', async () => {
  const shown = stubNotifications()
  const first = await follow({ asks: [waiting] }, 'news:notifying')
  first.set({ asks: [waiting], main: [finished(2)], other: [pushed] })
  await expect.poll(() => shown.map(({ says }) => says)).toEqual(['Push (worked) · Title of other: git push'])
  first.close()

  vi.unstubAllGlobals()
  const later = stubNotifications()
  const second = await follow({}, 'news:notifying')
  setVisibility('hidden')
  second.set({ other: [pushed], main: [finished(3)] })
  await expect.poll(() => later.map(({ says }) => says)).toEqual(['The agent has finished · Title of main: Done.'])
  later[0]?.onclick?.()
  expect(second.app.shell.openSession).toHaveBeenCalledWith('main')
})

test('a backlog is listed whole, and only its alert and its latest events are notified', async () => {
  const shown = stubNotifications()
  const { set, rows } = await follow({}, 'news:notifying')
  const pushes = [9, 8, 7, 6, 5].map((step) => ({ ...pushed, key: `push ${step} true`, text: `git push ${step}` }))
  set({ other: [finished(1), ...pushes], last: [waiting] })
  const bodies = () => shown.map(({ says }) => says.split(': ')[1])
  await expect.poll(bodies).toEqual(['Done.', 'git push 9', 'git push 8', 'git push 7', 'Tabs?'])
  expect(rows()[1]).toHaveLength(7)
})
