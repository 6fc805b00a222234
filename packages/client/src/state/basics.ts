import { DEFAULT_SETTINGS } from '@side-assistant/protocol'
import { atom, computed } from 'nanostores'
import * as v from 'valibot'
import { createTopics } from '../link/topics.ts'
import type { Shell } from '../shell.ts'
import { en } from '../text/en.ts'
import { zh } from '../text/zh.ts'
import { createClosings } from './closings.ts'
import { createErasures } from './erasures.ts'
import { createOutbox } from './outbox.ts'
import { createPicks } from './picks.ts'
import { stored } from './stored.ts'

/** Below this width there is no room for two chats side by side. */
const NARROW_PIXELS = 768

function createPage(signal: AbortSignal) {
  const isVisible = () => document.visibilityState === 'visible'
  const $visible = atom(isVisible())
  const $width = atom(innerWidth)
  document.addEventListener('visibilitychange', () => $visible.set(isVisible()), { signal })
  addEventListener('resize', () => $width.set(innerWidth), { signal })
  return { $visible, $width, $narrow: computed($width, (width) => width < NARROW_PIXELS) }
}

/** What all main sessions share. */
export function createBasics(shell: Shell, signal: AbortSignal) {
  const page = createPage(signal)
  const topics = createTopics(page.$visible, signal)
  const $text = computed(shell.$language, (language) => (language.startsWith('zh') ? zh : en))
  const $settings = computed(topics.view('settings', ''), (view) => ({
    ...DEFAULT_SETTINGS,
    ...view?.base,
    ...view?.overrides,
  }))
  const outbox = createOutbox(topics.$stream, signal)
  return {
    shell,
    signal,
    page,
    topics,
    $text,
    $settings,
    $label: computed([$settings, $text], ({ label }, text) => label || text.name),
    /** The assistant whose composer takes the focus as soon as it is on screen. */
    $wantsFocus: atom<string | undefined>(),
    $stripExpanded: atom(false),
    picks: createPicks(signal),
    preferences: stored('preference', v.boolean(), signal),
    closings: createClosings(signal),
    erasures: createErasures(topics.$stream, signal),
    outbox,
    amendments: outbox.amendments,
  }
}

export type Basics = ReturnType<typeof createBasics>
