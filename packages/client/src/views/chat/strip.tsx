import { useStore } from '@nanostores/preact'
import { clipStart, oneLine, withoutFences } from '@side-assistant/progress'
import { type ProgressView, STRIP } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import { describeCause } from '../../text/describe.ts'
import type { Text } from '../../text/en.ts'
import { Icon } from '../parts/icon.tsx'
import { useFollow } from '../parts/use-follow.ts'
import { useApp } from '../root.tsx'
import { StepLink } from '../step/citations.tsx'
import { Subagent } from './subagents.tsx'

const LINE_CHARS = 120
/** A rule or a closing bracket does not. */
const SAYS_SOMETHING = /[\p{L}\p{N}]/u

type Thought = ProgressView['thoughts'][string]
type Call = ProgressView['calls'][string]

/** A step's thought comes before its calls. */
function rowsOf({ thoughts, calls }: ProgressView): (Thought | Call)[] {
  const indexOf = (row: Thought | Call) => ('index' in row ? row.index : -1)
  return [...Object.values(thoughts), ...Object.values(calls)].sort(
    (a, b) => a.step - b.step || indexOf(a) - indexOf(b),
  )
}

/** The newest line of the latest thought or, from a model that gives none, the latest call. */
function latestLine(rows: (Thought | Call)[]): string {
  const row = rows.findLast((candidate) => 'text' in candidate) ?? rows.at(-1)
  if (!row) return ''
  if ('name' in row) return `${row.name} ${row.summary}`
  const lines = withoutFences(row.text).split('\n')
  return oneLine(lines.findLast((line) => SAYS_SOMETHING.test(line)) ?? '', LINE_CHARS, clipStart)
}

function stateOf({ state, awaits, problem, problemCode, subagents }: ProgressView, text: Text): string {
  const working = awaits === 'subagent' ? subagents.findLast((row) => row.state === 'running') : undefined
  const detail =
    state === 'died' ? describeCause(problem ?? '', text, problemCode) : working && (working.latest ?? working.title)
  return [awaits ? text.awaits[awaits] : text.states[state], detail].filter(Boolean).join(': ')
}

/** What the main agent is doing. `children` go at the end of the first line. */
export function Strip({ session, children }: { session: string; children?: ComponentChildren }) {
  const { app, text } = useApp()
  const view = useStore(app.topics.view('progress', session))
  const expanded = useStore(app.$stripExpanded)
  const rows = view ? rowsOf(view) : []
  const state = view && stateOf(view, text)
  const needsWords = view?.state !== 'running' && view?.state !== 'idle'
  const line = (!expanded && !needsWords && (view?.conclusion ?? latestLine(rows))) || state
  // It has to hold the words on screen, and the state, which the dot tells only by colour.
  const name = [...new Set([text.progress, line, state])].filter(Boolean).join(': ')
  return (
    <div class="sa-strip">
      <div class="sa-strip-head">
        <button
          type="button"
          class="sa-strip-toggle"
          aria-label={name}
          aria-expanded={expanded}
          onClick={() => app.$stripExpanded.set(!expanded)}
        >
          <span class="sa-dot" data-state={view?.state} title={state} />
          <span class="sa-strip-title">{text.progress}</span>{' '}
          <span class="sa-latest" data-state={needsWords || view?.conclusion !== undefined}>
            <span>{line}</span>
          </span>
          <Icon name="chevron" />
        </button>
        {children}
      </div>
      {expanded && (
        <Details
          rows={rows}
          subagents={view?.subagents ?? []}
          problem={view?.problem}
          cause={view?.state === 'died' ? state : undefined}
        />
      )}
    </div>
  )
}

interface DetailsProps extends Pick<ProgressView, 'subagents' | 'problem'> {
  rows: (Thought | Call)[]
  /** Why the turn died, of which a narrow panel's first line shows only the start. */
  cause?: string
}

function Details({ rows, subagents, problem, cause }: DetailsProps) {
  const { text } = useApp()
  const { ref, onScroll } = useFollow<HTMLElement>()
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section class="sa-strip-body" ref={ref} onScroll={onScroll} tabIndex={0} aria-label={text.progress}>
      <ol>
        {rows.map((row) =>
          'text' in row ? (
            <li key={row.step} class="sa-thought" data-live={row.live}>
              <span class="sa-step">
                <StepLink step={row.step}>{text.step(row.step)}</StepLink>
              </span>{' '}
              {clipStart(withoutFences(row.text), STRIP.thoughtChars)}
            </li>
          ) : (
            <li key={`${row.step}.${row.index}`} class="sa-call" data-state={row.state}>
              <div class="sa-line">
                <span class="sa-mark" data-state={row.state} role="img" aria-label={text.callStates[row.state]} />
                <b>
                  <StepLink step={row.step}>{row.name}</StepLink>
                </b>{' '}
                <span class="sa-clip">{row.summary}</span>
              </div>
              <div class={row.state === 'failed' ? 'sa-clip sa-error' : 'sa-clip'}>{row.output}</div>
            </li>
          ),
        )}
        {subagents.map((row, index) => (
          <Subagent key={index} row={row} />
        ))}
        {cause && <li class="sa-error">{cause}</li>}
        {rows.length === 0 && !cause && <li>{problem ?? text.noProgress}</li>}
      </ol>
    </section>
  )
}
