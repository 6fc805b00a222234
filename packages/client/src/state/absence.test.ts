import type { RunStatus } from '@side-assistant/protocol'
import { atom } from 'nanostores'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { createAbsence } from './absence.ts'
import type { Basics } from './basics.ts'

const MINUTE = 60_000

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }))
let stop = () => {}
afterEach(() => {
  stop()
  vi.useRealTimers()
})

/** A page on a run of so many steps. */
function openPage(finishedSteps = 2) {
  const $stream = atom<string | undefined>('first')
  const $run = atom({ finishedSteps } as RunStatus)
  const basics = { page: { $visible: atom(true) }, topics: { $stream } } as unknown as Basics
  const absence = createAbsence(basics, 'main', $run)
  return { absence, $stream, work: (finishedSteps: number) => $run.set({ finishedSteps } as RunStatus) }
}

function openPanel(finishedSteps = 2) {
  const page = openPage(finishedSteps)
  stop = page.absence.watch()
  return page
}

const wait = (minutes: number) => vi.setSystemTime(Date.now() + minutes * MINUTE)
const touch = () => dispatchEvent(new Event('pointermove'))

test('work done just after the user walked away is missed', () => {
  const { absence, work } = openPanel()
  wait(1)
  work(9)
  wait(19)
  touch()
  expect(absence.$missed.get()).toEqual({ range: { from: 3, to: 9 }, ms: 20 * MINUTE })
})

test('work that the user watched is not', () => {
  const { absence, work } = openPanel()
  work(9)
  touch()
  wait(20)
  touch()
  expect(absence.$missed.get()).toBeUndefined()
})

test('work is missed if the screen locked some minutes after they left', () => {
  openPanel().work(9)
  wait(3)
  stop()
  wait(17)
  expect(openPanel(9).absence.$missed.get()).toEqual({ range: { from: 3, to: 9 }, ms: 20 * MINUTE })
})

test('work done while the connection was down is missed, though the user is back before it is', () => {
  const { absence, work, $stream } = openPanel()
  $stream.set(undefined)
  wait(20)
  touch()
  $stream.set('second')
  work(9)
  expect(absence.$missed.get()).toEqual({ range: { from: 3, to: 9 }, ms: 20 * MINUTE })
})

test('what was missed outlasts a reload, until it is dismissed', () => {
  const reload = () => {
    stop()
    return openPanel(9).absence
  }
  openPanel()
  expect(reload().$missed.get()?.range).toEqual({ from: 3, to: 9 })
  const again = reload()
  expect(again.$missed.get()?.range).toEqual({ from: 3, to: 9 })
  again.dismiss()
  expect(reload().$missed.get()).toBeUndefined()
})

test('someone who reads with the wheel has not left', () => {
  const { absence, work } = openPanel()
  work(9)
  wait(4)
  dispatchEvent(new Event('wheel'))
  wait(4)
  touch()
  expect(absence.$missed.get()).toBeUndefined()
})

test.each([
  ['walked away', 20, { range: { from: 3, to: 9 }, ms: 20 * MINUTE }],
  ['stayed', 2, undefined],
])('the panel’s first opening, for a user who %s', (_, minutes, missed) => {
  const { absence, work } = openPage()
  const unfollow = absence.followPage()
  work(9)
  wait(minutes)
  touch()
  touch()
  stop = absence.watch()
  unfollow()
  expect(absence.$missed.get()).toEqual(missed)
})

/** Closes the panel for some minutes, in which the run gets to so many steps. */
function leave({ absence, work }: ReturnType<typeof openPage>, minutes: number, steps: number) {
  stop()
  work(steps)
  wait(minutes)
  stop = absence.watch()
}

test.each([
  ['nothing', 12, undefined, { range: { from: 3, to: 9 }, ms: 20 * MINUTE }],
  ['a glance away', 12, 0.1, { range: { from: 3, to: 9 }, ms: 20 * MINUTE }],
  ['another absence', 12, 10, { range: { from: 13, to: 15 }, ms: 10 * MINUTE }],
  ['another absence with no step between', 9, 10, { range: { from: 3, to: 15 }, ms: 30 * MINUTE }],
])('a card gains no step that was watched, when %s follows', (_, watched, minutes, missed) => {
  const panel = openPanel()
  leave(panel, 20, 9)
  wait(2)
  panel.work(watched)
  touch()
  if (minutes) leave(panel, minutes, 15)
  expect(panel.absence.$missed.get()).toEqual(missed)
})

test.each([
  ['a reload', () => dispatchEvent(new Event('pagehide'))],
  ['another window', () => {}],
])('work done just after the user walked away is missed when they come back by %s', (_, leave) => {
  openPanel().work(9)
  onTestFinished(stop)
  wait(20)
  leave()
  expect(openPanel(9).absence.$missed.get()).toEqual({ range: { from: 3, to: 9 }, ms: 20 * MINUTE })
})

test('work that the user watched before closing the page is not', () => {
  openPanel().work(9)
  onTestFinished(stop)
  dispatchEvent(new Event('pagehide'))
  wait(20)
  expect(openPanel(12).absence.$missed.get()).toEqual({ range: { from: 10, to: 12 }, ms: 20 * MINUTE })
})

test('what an earlier release stored is read where it can be, and else dropped', () => {
  localStorage.setItem('side-assistant.v1/look/main/last', JSON.stringify({ steps: 2, at: Date.now() }))
  localStorage.setItem('side-assistant.v1/missed/main/last', JSON.stringify({ steps: 1, since: 1, until: 2 }))
  wait(20)
  expect(openPanel(9).absence.$missed.get()).toEqual({ range: { from: 3, to: 9 }, ms: 20 * MINUTE })
})
