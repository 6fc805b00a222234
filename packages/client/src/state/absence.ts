import type { RunView } from '@side-assistant/protocol'
import { atom, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import type { Common } from '../app.ts'
import { stored } from './stored.ts'

/** With no key or pointer for this long, the user has left a page that is still on screen. */
const IDLE_MS = 5 * 60_000
/** Moving the pointer writes to storage no more often than this. */
const NOTE_MS = 10_000

const Look = v.object({ steps: v.number(), at: v.number() })

/** When the user last looked at one session's panel, and so what they have missed. */
export function createAbsence({ page, signal }: Common, session: string, $run: ReadableAtom<RunView | undefined>) {
  const looks = stored(`look/${session}`, Look, signal)
  /** The look before an absence in which something happened, until it is dismissed. */
  const $missed = atom<{ steps: number; ms: number } | undefined>()

  function note() {
    const steps = $run.get()?.finishedSteps
    if (steps !== undefined) looks.set('last', { steps, at: Date.now() })
  }

  function arrive() {
    const last = looks.get('last')
    const earlier = $missed.get()
    if (last && ($run.get()?.finishedSteps ?? 0) > last.steps) {
      $missed.set({ steps: earlier?.steps ?? last.steps, ms: (earlier?.ms ?? 0) + Date.now() - last.at })
    }
    note()
  }

  return {
    $missed,
    /** Someone who leaves the page without having opened the panel has an absence too. */
    followPage: () => page.$visible.listen((visible) => !visible && !looks.get('last') && note()),
    /** The panel is in view, with the run loaded, until the returned function is called. */
    watch(): () => void {
      const life = new AbortController()
      let activeAt = Date.now()
      const noteIfPresent = () => Date.now() - activeAt < IDLE_MS && note()
      function onActivity() {
        const quietMs = Date.now() - activeAt
        if (quietMs < NOTE_MS) return
        activeAt = Date.now()
        if (quietMs < IDLE_MS) note()
        else arrive()
      }
      for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, onActivity, life)
      arrive()
      const stop = $run.listen(() => page.$visible.get() && noteIfPresent())
      return () => {
        // Only the time: steps that have come since the page was hidden were not seen.
        const last = looks.get('last')
        if (last && Date.now() - activeAt < IDLE_MS) looks.set('last', { ...last, at: Date.now() })
        life.abort()
        stop()
      }
    },
  }
}
