import bash from '@speed-highlight/core/languages/bash.js'
import c from '@speed-highlight/core/languages/c.js'
import css from '@speed-highlight/core/languages/css.js'
import diff from '@speed-highlight/core/languages/diff.js'
import docker from '@speed-highlight/core/languages/docker.js'
import go from '@speed-highlight/core/languages/go.js'
import html from '@speed-highlight/core/languages/html.js'
import ini from '@speed-highlight/core/languages/ini.js'
import java from '@speed-highlight/core/languages/java.js'
import json from '@speed-highlight/core/languages/json.js'
import lua from '@speed-highlight/core/languages/lua.js'
import make from '@speed-highlight/core/languages/make.js'
import pl from '@speed-highlight/core/languages/pl.js'
import py from '@speed-highlight/core/languages/py.js'
import rs from '@speed-highlight/core/languages/rs.js'
import sql from '@speed-highlight/core/languages/sql.js'
import toml from '@speed-highlight/core/languages/toml.js'
import ts from '@speed-highlight/core/languages/ts.js'
import xml from '@speed-highlight/core/languages/xml.js'
import yaml from '@speed-highlight/core/languages/yaml.js'
import { type ShjLanguageData, type ShjToken, tokenizeWith } from '@speed-highlight/core/tokenize'
import { MAX_COLOURED, MAX_COLOURED_LINE } from './limits.ts'

// The library has no grammar for these three, which differ from C or Java mostly in their keywords.
const CPP_KEYWORDS =
  /\b(bool|catch|class|const(expr|eval)|decltype|delete|explicit|false|friend|inline|namespace|new|noexcept|nullptr|operator|override|private|protected|public|template|this|throw|true|try|typename|using|virtual)\b/g
const CSHARP_KEYWORDS =
  /\b(as|async|await|base|bool|decimal|delegate|event|false|foreach|in|internal|is|namespace|null|object|out|override|readonly|record|ref|sealed|string|struct|true|typeof|using|virtual|yield)\b/g
const KOTLIN_KEYWORDS =
  /\b(as|companion|false|fun|in|internal|is|lateinit|null|object|override|sealed|suspend|true|val|when)\b/g

// What the library's grammars leave out.
const GO_CONSTANTS = /\b(false|iota|nil|true)\b/g
const JAVA_CONSTANTS = /\b(false|null|true)\b/g
const RUST_RAW_STRING = /\b[bc]?r(#*)"[\s\S]*?(?:"\1|$)/g

const withKeywords = (grammar: typeof c | typeof go | typeof java, match: RegExp): ShjLanguageData => [
  { type: 'kwd', match },
  ...grammar,
]

const GRAMMARS: [names: RegExp, grammar: ShjLanguageData][] = [
  [/^([cm]?[jt]sx?|(java|type)script)$/i, ts],
  [/^[ch]$/i, c],
  [/^(cc|[ch](pp|xx)|c\+\+)$/i, withKeywords(c, CPP_KEYWORDS)],
  [/^(cs|csharp|c#)$/i, withKeywords(java, CSHARP_KEYWORDS)],
  [/^(kts?|kotlin)$/i, withKeywords(java, KOTLIN_KEYWORDS)],
  [/^go(lang)?$/i, withKeywords(go, GO_CONSTANTS)],
  [/^java$/i, withKeywords(java, JAVA_CONSTANTS)],
  [/^(rs|rust)$/i, [{ type: 'str', match: RUST_RAW_STRING }, ...rs]],
  [/^(s?css|less)$/i, css],
  [/^(html?|vue|svelte)$/i, html],
  [/^(xml|svg)$/i, xml],
  [/^(my|pg|postgre)?sql(ite)?$/i, sql],
  [/^toml$/i, toml],
  [/^(ini|properties)$/i, ini],
  [/^docker(file)?$/i, docker],
  [/^make(file)?$/i, make],
  [/^lua$/i, lua],
  [/^(pl|perl)$/i, pl],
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
  tokenizeWith(code, grammar, (...span) => span[0] && spans.push(span), { languages: { js: ts, css, bash } })
  return spans
}
