/** How a command ended. With neither an exit code nor `isStopped`, the shell could not run it. */
export interface Ending {
  exitCode?: number
  isStopped?: boolean
}

export interface ShellText {
  /** What the command printed. */
  output: string
  /** Absent if no marker tells. */
  ending?: Ending
  /** The background job in which it goes on. */
  job?: string
}

const TAIL_CHARS = 4000
/** What DSH and its plugins put after the markers. */
const NOTICE =
  /^(?:\(Omitted \d+ bytes\. |The persistent \w+ shell was reset|The command keeps running in the background)/
const MARKER =
  /^\[(exit code: |status: |killed by signal|timed out after|stopped: |shell (?:exited|killed)|Command (?:finished with|timed out)|still running after|sandbox: |output truncated|some output was dropped).*\]$/
const EXIT_CODE = /(?:exit code:?|exited: code) (-?\d+)/
const STOPPED = /^(?:status: )?(?:killed|stopped|timed out|shell killed|Command timed out)|\bsignal: /
const UNFINISHED = /^(?:status: (?:running|stopping)|still running|sandbox: |output truncated|some output)/
const JOB = /^started background job (\S+)\s*$|^\[still running after \d+ms; moved to background job ([^\s\]]+)/

/** Reads a marker's words, or a job's status and detail in the same form. */
export function endingOf(status: string): Ending | undefined {
  if (UNFINISHED.test(status)) return undefined
  const code = EXIT_CODE.exec(status)?.[1]
  if (STOPPED.test(status)) return { isStopped: true }
  return code ? { exitCode: Number(code) } : /^status: completed/.test(status) ? { exitCode: 0 } : {}
}

/** DSH reports a failed command as a successful call whose text ends in markers. */
export function readShellText(text: string): ShellText {
  const lines = text.slice(-TAIL_CHARS).split('\n')
  const read: Omit<ShellText, 'output'> = {}
  let at = text.length
  let end = text.length
  for (const line of lines.reverse()) {
    const trimmed = line.trimEnd()
    const [, started, moved] = JOB.exec(trimmed) ?? []
    const isMarker = MARKER.test(trimmed)
    if (trimmed && !isMarker && !NOTICE.test(trimmed) && !(started && text.startsWith(trimmed))) break
    read.job ??= started ?? moved
    // A command can print a marker too, but never after DSH's own.
    const ending = isMarker ? endingOf(trimmed.slice(1, -1)) : undefined
    if (ending && (!read.ending || ending.isStopped)) read.ending = ending
    at -= line.length + 1
    if (trimmed) end = Math.max(at, 0)
  }
  if (/^Your command timed out after \d+ seconds/.test(text)) read.ending = { isStopped: true }
  return { ...read, output: text.slice(0, end).replace(/^\(no (?:new )?output\)\s*$/, '') }
}
