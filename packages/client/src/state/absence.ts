import type { RunStatus, StepRange } from '@side-assistant/protocol'
import { computed, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import type { Basics } from './basics.ts'
import { stored } from './stored.ts'

/** With no key or pointer for this long, the user has left a page that is still on screen. */
const IDLE_MS = 5 * 60_000
/** A page that is hidden within this of a key or the pointer was hidden by someone who had been looking. */
const PRESENT_MS = 60_000
/** Moving the pointer writes to storage no more often than this, unless a step has ended. */
const NOTE_MS = 10_000
/** Someone who reads with the wheel moves no pointer. */
const ACTIVITY = ['pointermove', 'pointerdown', 'keydown', 'wheel']

/** `isOver`: the panel went out of sight at `at`. Without it, it may have stayed on screen, as in another window. */
const Look = v.object({ steps: v.number(), at: v.number(), isOver: v.optional(v.boolean()) })
const Missed = v.object({ from: v.number(), to: v.number(), ms: v.number(), until: v.number() })
type Missed = v.InferOutput<typeof Missed>

/** The time away is one range, and no step in it that was watched. */
function join(earlier: Missed | undefined, later: Missed): Missed {
  if (!earlier) return later
  if (later.from <= earlier.to + 1)
    return { ...later, from: earlier.from, ms: earlier.ms + Math.min(later.ms, later.until - earlier.until) }
  // A glance at another tab must not take away the news of a long absence.
  return later.ms < Math.min(earlier.ms, PRESENT_MS) ? earlier : later
}

/** When the user last looked at one session's panel, and so what they have missed. */
export function createAbsence(
  { page, signal, topics }: Basics,
  session: string,
  $run: ReadableAtom<RunStatus | undefined>,
) {
  // `last` is what the panel has shown, and `touched` what it showed at the last key or pointer.
  const looks = stored(`look/${session}`, Look, signal)
  const missed = stored(`missed/${session}`, Missed, signal)
  const finishedSteps = () => $run.get()?.finishedSteps ?? 0
  const note = (look: 'last' | 'touched', isOver?: true) =>
    $run.get() && looks.set(look, { steps: finishedSteps(), at: Date.now(), isOver })

  function arrive() {
    const last = looks.get('last')
    const touched = looks.get('touched') ?? last
    if (last && touched) {
      const wasPutAway = last.isOver && last.at - touched.at < PRESENT_MS
      const walkedAway = Date.now() - touched.at >= IDLE_MS && !wasPutAway
      const { steps, at } = walkedAway ? touched : last
      const absence = { from: steps + 1, to: finishedSteps(), ms: Date.now() - at, until: Date.now() }
      if (absence.to > steps) missed.set('last', join(missed.get('last'), absence))
    }
    note('last')
  }

  /** Before the panel's first opening, the last touch ahead of an absence stands in for a look at it. */
  function onActivityUnopened() {
    if (looks.get('last')) return
    const touched = looks.get('touched')
    const quietMs = Date.now() - (touched?.at ?? 0)
    const hasWorked = touched?.steps !== finishedSteps()
    if (touched && hasWorked && quietMs >= IDLE_MS) looks.set('last', touched)
    else if (hasWorked || quietMs >= NOTE_MS) note('touched')
  }

  return {
    /** The steps that ended during an absence, and how long that was, until it is dismissed. */
    $missed: computed(
      missed.$all,
      ({ last }): { range: StepRange; ms: number } | undefined =>
        last && { range: { from: last.from, to: last.to }, ms: last.ms },
    ),
    /** The same steps, also once they are dismissed. */
    $away: computed(missed.$all, ({ last, dismissed }): StepRange | undefined => {
      const absence = last ?? dismissed
      return absence && { from: absence.from, to: absence.to }
    }),
    dismiss() {
      missed.set('dismissed', missed.get('last') ?? missed.get('dismissed'))
      missed.set('last', undefined)
    },
    /** Someone who leaves the page without having opened the panel has an absence too. */
    followPage(): () => void {
      const life = new AbortController()
      for (const type of ACTIVITY) addEventListener(type, onActivityUnopened, { signal: life.signal, passive: true })
      const undos = [
        $run.subscribe(() => !looks.get('last') && !looks.get('touched') && note('touched')),
        page.$visible.listen((visible) => !visible && !looks.get('last') && note('last', true)),
      ]
      return () => {
        life.abort()
        for (const undo of undos) undo()
      }
    },
    /** The panel is in view, with the run loaded, until the returned function is called. */
    watch(): () => void {
      const life = new AbortController()
      // Until the host has sent the run again, what is on screen says nothing of what has happened.
      let isStale = topics.$stream.get() === undefined
      function onActivity() {
        const touched = looks.get('touched')
        const quietMs = Date.now() - (touched?.at ?? 0)
        if (isStale || (quietMs < NOTE_MS && touched?.steps === finishedSteps())) return
        if (quietMs >= IDLE_MS) arrive()
        note('touched')
      }
      function onRun() {
        if (!page.$visible.get()) return
        if (isStale) arrive()
        else if (looks.get('last')?.steps !== finishedSteps()) note('last')
        isStale = false
      }
      function leave() {
        // Only the time: steps that have come since the page was hidden were not seen.
        const last = looks.get('last')
        if (last && !isStale) looks.set('last', { ...last, at: Date.now(), isOver: true })
      }
      // A page that is closed or reloaded may be gone before it unmounts.
      addEventListener('pagehide', leave, { signal: life.signal })
      for (const type of ACTIVITY) addEventListener(type, onActivity, { signal: life.signal, passive: true })
      if (!isStale) {
        arrive()
        note('touched')
      }
      const undos = [
        $run.listen(onRun),
        topics.$stream.listen(() => {
          isStale = true
        }),
      ]
      return () => {
        leave()
        life.abort()
        for (const undo of undos) undo()
      }
    },
  }
}
