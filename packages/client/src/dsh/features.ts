import { onAbort } from '../on-abort.ts'
import type { ShellFinding } from '../shell.ts'
import type { Context, OptionalServices } from './context.ts'

export const PLUGIN = 'dsh-side-assistant'

export type Features = ReturnType<typeof createFeatures>

/** An error's text may hold paths or keys, so the host check gets only its kind. */
function failureOf(error: unknown): Pick<ShellFinding, 'state' | 'detail'> {
  console.warn(PLUGIN, error)
  return /already registered|Conflicting/.test(String(error))
    ? { state: 'taken' }
    : { state: 'failing', detail: error instanceof Error ? error.name : undefined }
}

/** Features that rest on services which a host may lack, get late, or lose again. */
export function createFeatures(ctx: Context) {
  const findings: Record<string, ShellFinding> = {}

  /**
   * Calls `start` whenever all the services are there. What it gives to `hold` is undone when one of them goes, or when
   * `start` or anything run through `attempt` throws. What it gives to `scope.effect` outlasts a throw.
   */
  function offer<const Names extends (keyof OptionalServices)[]>(
    feature: ShellFinding['feature'],
    names: Names,
    start: (
      services: { [Index in keyof Names]: OptionalServices[Names[Index]] },
      hold: (undo: () => void) => void,
      scope: Context,
      attempt: (action: () => void) => void,
    ) => void,
  ) {
    const note = (outcome: Pick<ShellFinding, 'state' | 'detail'>) => {
      findings[feature] = { feature, service: names.join(', '), ...outcome }
    }
    note({ state: 'missing' })
    ctx.inject(names, (scope) => {
      const life = new AbortController()
      const end: typeof note = (outcome) => {
        life.abort()
        note(outcome)
      }
      function attempt(action: () => void) {
        try {
          action()
        } catch (error) {
          end(failureOf(error))
        }
      }
      scope.effect(() => () => end({ state: 'missing' }))
      note({ state: 'found' })
      const hold = (undo: () => void) => onAbort(life.signal, undo)
      attempt(() => start(names.map((name) => scope.get(name)) as Parameters<typeof start>[0], hold, scope, attempt))
    })
  }

  return { findings, offer }
}
