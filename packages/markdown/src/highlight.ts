import bash from '@speed-highlight/core/languages/bash.js'
import diff from '@speed-highlight/core/languages/diff.js'
import json from '@speed-highlight/core/languages/json.js'
import py from '@speed-highlight/core/languages/py.js'
import ts from '@speed-highlight/core/languages/ts.js'
import yaml from '@speed-highlight/core/languages/yaml.js'
import { type ShjLanguageData, type ShjToken, tokenizeWith } from '@speed-highlight/core/tokenize'
import { MAX_COLOURED, MAX_COLOURED_LINE } from './limits.ts'

const GRAMMARS: [names: RegExp, grammar: ShjLanguageData][] = [
  // The other C-like languages borrow this grammar, since their own would not fit the size budget.
  [/^([cm]?[jt]sx?|(java|type)script|java|c|cpp|cs|csharp|go|rs|rust)$/i, ts],
  [/^((ba|z)?sh|shell)$/i, bash],
  [/^(diff|patch)$/i, diff],
  [/^json[cl5]?$/i, json],
  [/^py(thon)?$/i, py],
  [/^ya?ml$/i, yaml],
]

export type Span = [text: string, kind?: ShjToken]

/** Splits code into spans that add up to it. */
export function highlight(code: string, language: string): Span[] {
  const grammar = GRAMMARS.find(([names]) => names.test(language))?.[1]
  if (!grammar || code.length > MAX_COLOURED || code.split('\n').some((line) => line.length > MAX_COLOURED_LINE)) {
    return [[code]]
  }
  const spans: Span[] = []
  tokenizeWith(code, grammar, (...span) => span[0] && spans.push(span), { languages: { js: ts } })
  return spans
}
