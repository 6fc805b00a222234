import { computed, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import type { Basics } from './basics.ts'
import type { Assistant } from './roster.ts'
import { stored, storedInTab } from './stored.ts'

const Layout = v.object({ shown: v.boolean(), active: v.optional(v.string()), width: v.number() })
type Layout = v.InferOutput<typeof Layout>

/** How far the user has read a chat. Exchanges are counted from its first. */
interface Place {
  /** The exchange at the top of the view, and how far under that top it starts. Absent at the chat's end. */
  reading?: { position: number; depth: number }
  /** How many had ended when the chat was last in view. */
  seen?: number
}

/** At 1440 pixels, any wider would make DSH fold its own sidebar. */
const CLOSED: Layout = { shown: false, width: 400 }

/** Which tabs one main session has open, in our dock or in the host's sidebar. Nothing here deletes anything. */
export function createDock(
  { shell: { $sidebar }, page }: Basics,
  session: string,
  $assistants: ReadableAtom<Assistant[]>,
) {
  // Each browser tab keeps its own. What all of them share only tells a new one how to start.
  const lastOpened = stored(`tab/${session}`, v.number())
  const lastLayout = stored(`layout/${session}`, Layout)
  const opened = storedInTab(`tabs/${session}`, v.record(v.string(), v.number()), lastOpened.$all.get())
  const layout = storedInTab(`layout/${session}`, Layout, lastLayout.get('dock') ?? CLOSED)
  const $layout = layout.$value

  const readingPlaces: Record<string, Place> = {}

  function arrange(changes: Partial<Layout>) {
    layout.set({ ...$layout.get(), ...changes })
    lastLayout.set('dock', $layout.get())
  }

  function order(id: string, at: number | undefined) {
    const { [id]: _, ...others } = opened.$value.get()
    opened.set(at === undefined ? others : { ...others, [id]: at })
    lastOpened.set(id, at)
  }

  const $tabs = computed([opened.$value, $assistants], (places, assistants) =>
    Object.entries(places)
      .sort(([, a], [, b]) => a - b)
      .map(([id]) => ({ id, assistant: assistants.find((assistant) => assistant.id === id) }))
      .filter(({ assistant }) => !assistant?.archived),
  )
  const $active = computed([$tabs, $layout], (tabs, { active }) => tabs.find(({ id }) => id === active) ?? tabs.at(-1))

  /** Notes that this tab is the one in use. */
  function select(id: string) {
    const places = opened.$value.get()
    order(id, places[id] ?? Math.max(0, ...Object.values(places)) + 1)
    arrange({ shown: !$sidebar.get(), active: id })
  }

  return {
    $layout,
    $tabs,
    $active,
    /** The chat that was in use when the page loaded. */
    leftOn: $layout.get().active,
    select,
    /** Kept here, since a chat that is not on screen is unmounted. */
    placeIn(id: string): Place {
      readingPlaces[id] ??= {}
      return readingPlaces[id]
    },
    show(id: string) {
      $sidebar.get()?.open(session, id)
      select(id)
    },
    hide: () => arrange({ shown: false }),
    /** Gets out of the way if the panel lies over the main conversation. */
    uncover() {
      $sidebar.get()?.uncover()
      if (page.$narrow.get()) arrange({ shown: false })
    },
    closeTab(id: string) {
      $sidebar.get()?.close(session, id)
      order(id, undefined)
      if ($tabs.get().length === 0) arrange({ shown: false })
    },
    resize: (width: number) => arrange({ width }),
  }
}
