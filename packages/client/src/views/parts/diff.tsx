import type { Hunk } from '@side-assistant/protocol'
import { useApp } from '../root.tsx'

export function Diff({ hunk: { line, lines, omitted, isOldTextUnknown } }: { hunk: Hunk }) {
  const { text } = useApp()
  const note = omitted ? text.linesOmitted(omitted) : isOldTextUnknown ? text.oldTextUnknown : line && text.line(line)
  return (
    <pre class="sa-diff">
      {note && <small>{note}</small>}
      {lines.map((marked, index) => {
        const Tag = marked[0] === '+' ? 'ins' : marked[0] === '-' ? 'del' : 'span'
        return <Tag key={index}>{`${marked[0]} ${marked.slice(1)}`}</Tag>
      })}
    </pre>
  )
}
