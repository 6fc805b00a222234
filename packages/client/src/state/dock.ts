import { computed, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import type { Common } from '../app.ts'
import type { Assistant } from './roster.ts'
import { stored } from './stored.ts'

const Layout = v.object({ shown: v.boolean(), active: v.optional(v.string()), width: v.number() })
type Layout = v.InferOutput<typeof Layout>

/** At 1440 pixels, any wider would make DSH fold its own sidebar. */
const CLOSED: Layout = { shown: false, width: 400 }

/** Which tabs one main session has open, in our dock or in the host's sidebar. Nothing here deletes anything. */
export function createDock(
  { shell: { $sidebar }, page, signal }: Common,
  session: string,
  $assistants: ReadableAtom<Assistant[]>,
) {
  const openedAt = stored(`tab/${session}`, v.number(), signal)
  // Not followed across browser tabs: each shows what its own user left it on.
  const layouts = stored(`layout/${session}`, Layout)
  const $layout = computed(layouts.$all, (all) => all.dock ?? CLOSED)
  const arrange = (changes: Partial<Layout>) => layouts.set('dock', { ...$layout.get(), ...changes })

  const $tabs = computed([openedAt.$all, $assistants], (opened, assistants) =>
    Object.entries(opened)
      .sort(([, a], [, b]) => a - b)
      .map(([id]) => ({ id, assistant: assistants.find((assistant) => assistant.id === id) }))
      .filter(({ assistant }) => !assistant?.archived),
  )
  const $active = computed([$tabs, $layout], (tabs, { active }) => tabs.find(({ id }) => id === active) ?? tabs.at(-1))

  /** Notes that this tab is the one in use. */
  function select(id: string) {
    if (!openedAt.get(id)) openedAt.set(id, Math.max(0, ...Object.values(openedAt.$all.get())) + 1)
    arrange({ shown: !$sidebar.get(), active: id })
  }

  return {
    $layout,
    $tabs,
    $active,
    select,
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
      openedAt.set(id, undefined)
      if ($tabs.get().length === 0) arrange({ shown: false })
    },
    resize: (width: number) => arrange({ width }),
  }
}
