import type { Action } from '@side-assistant/oversight'
import * as v from 'valibot'

export const RULE_ACTIONS = [
  'push',
  'publish',
  'delete',
  'discard',
  'commit',
  'install',
  'kill',
] as const satisfies Action['kind'][]

/** Patterns are matched on the main agent's thread, and each wildcard multiplies the time of a near miss. */
export const PATH_RULES = { count: 50, chars: 200, wildcards: 5 } as const

/** Most of these are valid in a `.gitignore`, and would silently never match what was meant. */
const FAULTS = {
  long: (pattern: string) => pattern.length > PATH_RULES.chars,
  wildcards: (pattern: string) => (pattern.match(/\*+/g)?.length ?? 0) > PATH_RULES.wildcards,
  outside: (pattern: string) => /^!?(?:~\/|[a-z]:[\\/])|(?:^|\/)\.\.(?:\/|$)/i.test(pattern),
  backslash: (pattern: string) => /\\(?![[\]#! ])/.test(pattern),
  several: (pattern: string) => /[,，;；、|\r\n]/.test(pattern),
  bracket: (pattern: string) => /(?<!\\)\[[^\]]*$/.test(pattern),
}

export type PathFault = keyof typeof FAULTS

export const faultOfPath = (pattern: string): PathFault | undefined =>
  (Object.keys(FAULTS) as PathFault[]).find((fault) => FAULTS[fault](pattern))

/** What the user wants to be told about, in every session. A path is a line as in a `.gitignore`. */
export const AlertRules = v.object({
  actions: v.pipe(v.array(v.picklist(RULE_ACTIONS)), v.maxLength(RULE_ACTIONS.length)),
  paths: v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.trim(),
        v.nonEmpty(),
        v.check((pattern) => !faultOfPath(pattern), 'not a usable path pattern'),
      ),
    ),
    v.maxLength(PATH_RULES.count),
  ),
})
export type AlertRules = v.InferOutput<typeof AlertRules>
