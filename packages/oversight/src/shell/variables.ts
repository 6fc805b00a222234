import type { Command, Shell } from './command.ts'

/** `$name`, `${name}`, `$env:name`, and PowerShell's `$($name)`. */
export const VARIABLE = /\$\(\$(\w+|\?)\)|\$\{(\w+(?:\[0\])?|\?)\}|\$((?:env:)?\w+|\?)/g

const VALUE_CHARS = 300

const nameIn = (match: string[]) => (match[1] ?? match[2] ?? match[3] ?? '').toLowerCase()

/** Fills in the variables whose text the line itself has set. */
export const expand = (word: string, { values }: Shell): string =>
  word.replace(VARIABLE, (...match: string[]) => values.get(nameIn(match)) ?? match[0] ?? '')

/** The first variable in `text` that holds a status. */
export function statusIn(text: string, { statuses }: Shell): Command['tells'] {
  for (const match of text.matchAll(VARIABLE)) {
    const of = statuses.get(nameIn(match))
    if (of) return { variable: match[0], of }
  }
  return undefined
}

/** `value` is absent if only running the line would tell it. */
export function assign(shell: Shell, variable: string, value: string | undefined): void {
  const name = variable.toLowerCase()
  const status = value === undefined ? undefined : statusIn(value, shell)
  const text = status || value === undefined || value.length > VALUE_CHARS ? undefined : expand(value, shell)
  shell.values.delete(name)
  shell.statuses.delete(name)
  if (status && status.variable === value) shell.statuses.set(name, status.of)
  else if (text && text.length <= VALUE_CHARS) shell.values.set(name, text)
}
