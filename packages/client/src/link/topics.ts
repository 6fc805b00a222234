import { applyPatch, newUuid, type Topic, type TopicKind, type Views } from '@side-assistant/protocol'
import { atom, onMount, type ReadableAtom, type WritableAtom } from 'nanostores'
import { onAbort } from '../on-abort.ts'
import { abandonCalls, call } from './call.ts'
import type { StreamEvent } from './hold-stream.ts'
import { shareStream } from './shared-stream.ts'

interface Entry {
  $view: WritableAtom<object | undefined>
  used: boolean
  /** The topic has had its snapshot, and has missed no patch since. */
  synced: boolean
}

const isBusyTopic = (topic: Topic) => /^(?:chat|progress):/.test(topic)

/** The host's views as stores. A topic is watched for as long as its store has listeners. */
export function createTopics($visible: ReadableAtom<boolean>, signal: AbortSignal) {
  const tab = newUuid()
  const entries = new Map<Topic, Entry>()
  const $stream = atom<string | undefined>()
  const $reachable = atom(true)
  const restart = shareStream(receive, signal)
  let watched: Topic[] = []
  let posting = Promise.resolve()
  let away = false

  function receive(event: StreamEvent) {
    if (event.type === 'down' || event.type === 'hello') {
      const stream = event.type === 'hello' ? event.stream : undefined
      $reachable.set(stream !== undefined)
      if (stream === $stream.get()) return
      if (!stream) abandonCalls()
      keepOnly([])
      $stream.set(stream)
      return update()
    }
    const entry = watched.includes(event.topic) && entries.get(event.topic)
    if (!entry) return
    if (event.type === 'snapshot') {
      entry.synced = true
      entry.$view.set(event.view)
    } else if (entry.synced) {
      try {
        entry.$view.set(applyPatch(entry.$view.value, event.patch))
      } catch {
        entry.synced = false
        restart()
      }
    }
  }

  /** A view is given up only when the host is told so, since only then does watching it again bring a snapshot. */
  function keepOnly(topics: Topic[]) {
    watched = topics
    for (const [topic, entry] of entries) {
      if (topics.includes(topic)) continue
      entry.synced = false
      if (!entry.used) entry.$view.set(undefined)
    }
  }

  async function post() {
    const stream = $stream.get()
    if (!stream || away) return
    const wanted = ([topic, { used }]: [Topic, Entry]) => used && ($visible.get() || !isBusyTopic(topic))
    const topics = [...entries].filter(wanted).map(([topic]) => topic)
    if (String(topics) === String(watched)) return
    keepOnly(topics)
    // After a failure nobody knows what the host thinks we watch; a new stream starts clean.
    await call('watch', { stream, tab, topics }, { signal }).catch(() => stream === $stream.get() && restart())
  }

  function update() {
    posting = posting.then(post)
  }

  function leave() {
    const stream = $stream.get()
    away = true
    keepOnly([])
    // Nobody is left to tell of a failure, and the host drops our topics with the stream in any case.
    if (stream) call('watch', { stream, tab, topics: [] }, { keepalive: true }).catch(() => {})
  }

  function comeBack() {
    away = false
    update()
  }

  function add(topic: Topic): Entry {
    const entry: Entry = { $view: atom(), used: false, synced: false }
    const setUsed = (used: boolean) => {
      entry.used = used
      update()
    }
    onMount(entry.$view, () => {
      setUsed(true)
      return () => setUsed(false)
    })
    entries.set(topic, entry)
    return entry
  }

  addEventListener('pagehide', leave, { signal })
  addEventListener('pageshow', comeBack, { signal })
  onAbort(signal, $visible.listen(update))
  onAbort(signal, leave)

  return {
    $reachable,
    /** Changes with each new connection to the host. */
    $stream,
    view<Kind extends TopicKind>(kind: Kind, id: string) {
      const topic: Topic = `${kind}:${id}`
      return (entries.get(topic) ?? add(topic)).$view as ReadableAtom<Views[Kind] | undefined>
    },
  }
}
