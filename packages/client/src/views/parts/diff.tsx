import type { Hunk } from '@side-assistant/protocol'

const linesOf = (text: string | null) => (text ? text.replace(/\n$/, '').split('\n') : [])
const marked = (mark: string, lines: string[]) => lines.map((line) => `${mark} ${line}`).join('\n')

/** A hunk comes as its text before and after, so the lines that both start and end with are context. */
export function Diff({ hunk }: { hunk: Hunk }) {
  const [before, after] = [linesOf(hunk.oldText), linesOf(hunk.newText)]
  const most = Math.min(before.length, after.length)
  let head = 0
  let tail = 0
  while (head < most && before[head] === after[head]) head++
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return (
    <pre class="sa-diff">
      <span>{marked(' ', after.slice(0, head))}</span>
      <del>{marked('-', before.slice(head, before.length - tail))}</del>
      <ins>{marked('+', after.slice(head, after.length - tail))}</ins>
      <span>{marked(' ', after.slice(after.length - tail))}</span>
    </pre>
  )
}
