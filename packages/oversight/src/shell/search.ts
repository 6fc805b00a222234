/** What `grep`, `rg`, `findstr` or `Select-String` was asked for. */
export interface Search {
  /** Its alternatives, as they were written. A `^` in one is the start of a line. */
  patterns: string[]
  ignoresCase: boolean
  isInverted: boolean
  isWordwise: boolean
  /** It shows the lines around a match too. */
  hasContext: boolean
  /** It numbers, marks or trims the lines that it keeps, so they cannot be read. */
  reshapes: boolean
  /** It stops after so many matches. */
  most?: number
}

/** What separates alternatives. In any other dialect that sign matches itself, and so nothing that we look for. */
type Dialect = 'basic' | 'extended' | 'fixed'
interface Reading extends Omit<Search, 'patterns'> {
  written: string[]
  dialect: Dialect
}

const LONG_OPTIONS: Record<string, string> = {
  '--ignore-case': '-i',
  '--invert-match': '-v',
  '--extended-regexp': '-E',
  '--fixed-strings': '-F',
  '--line-number': '-n',
}
const HARMLESS = /^--(?:colou?r(?:=never|=auto)?|line-buffered|text)$/
const GREP_OPTIONS = /^-([aiIEFPvwnohs]*)(?:([ABCme]?)(\d*)|e(.+))$/s
const GROUP = /^([^()|]*)\((?:\?:)?([^()]*)\)([^()|?*{]*)$/

function readGrep([program, ...words]: string[]): Reading | undefined {
  const written: string[] = []
  let flags = program === 'fgrep' ? 'F' : program === 'grep' ? '' : 'E'
  let most: number | undefined
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? ''
    if (word === '--') written.push(words[++at] ?? '')
    else if (!word.startsWith('-')) written.push(word)
    else if (!HARMLESS.test(word)) {
      const [option, switches, valued = '', count, pattern] = GREP_OPTIONS.exec(LONG_OPTIONS[word] ?? word) ?? []
      if (!option) return undefined
      const value = pattern ?? (count || (valued && words[++at]))
      flags += switches + (valued || (count ? 'C' : ''))
      if (pattern || valued === 'e') written.push(value ?? '')
      if (valued === 'm') most = Number(value)
    }
  }
  return {
    written,
    dialect: flags.includes('F') ? 'fixed' : /[EP]/.test(flags) ? 'extended' : 'basic',
    ignoresCase: flags.includes('i'),
    isInverted: flags.includes('v'),
    isWordwise: flags.includes('w'),
    hasContext: /[ABC]/.test(flags),
    reshapes: /[no]/.test(flags),
    most,
  }
}

function readSelectString([, ...words]: string[]): Reading | undefined {
  const has = (option: RegExp) => words.some((word) => option.test(word))
  const isOption = (word: string) => /^-[a-z]/i.test(word)
  if (words.some((word) => isOption(word) && !/^-(?:pat|con|case|not|simple|all|raw|noem)[a-z]*$/i.test(word)))
    return undefined
  return {
    // A comma makes a list of patterns.
    written: words
      .filter((word, at) => !isOption(word) && !/^-con/i.test(words[at - 1] ?? ''))
      .flatMap((word) => word.split(',')),
    dialect: has(/^-simple/i) ? 'fixed' : 'extended',
    ignoresCase: !has(/^-case/i),
    isInverted: has(/^-not/i),
    isWordwise: false,
    hasContext: has(/^-con/i),
    reshapes: has(/^-con/i),
  }
}

function readFindstr([, ...words]: string[]): Reading | undefined {
  const options = words.filter((word) => /^\/(?!\/?c:)/i.test(word)).join('')
  if (/[^/ivlr]/i.test(options)) return undefined
  return {
    written: words.flatMap((word) => /^\/+c:(.*)/i.exec(word)?.[1] ?? (word.startsWith('/') ? [] : word.split(' '))),
    dialect: 'fixed',
    ignoresCase: /i/i.test(options),
    isInverted: /v/i.test(options),
    isWordwise: false,
    hasContext: false,
    reshapes: false,
  }
}

function alternativesIn(pattern: string, dialect: Dialect): string[] {
  if (dialect === 'fixed') return [pattern.replaceAll('^', '\\^')]
  // In a basic expression the backslash does the opposite.
  const extended =
    dialect === 'basic' ? pattern.replace(/(\\?)([|()])/g, (_, on, it) => (on ? it : `\\${it}`)) : pattern
  const [, before = '', inside = extended, after = ''] = GROUP.exec(extended) ?? []
  // What is between two bars inside a group is no alternative of the whole.
  const outermost = inside.replace(/(?<!\\)\(.*\)/s, '()')
  return outermost.split(/(?<!\\)\|/).map((text) => before + text + after)
}

/** Undefined for another program, and for a search that counts, or has an option that we do not know. */
export function searchOf(words: string[]): Search | undefined {
  const [program = ''] = words
  const reading = /^(?:[ef]?grep|rg)$/.test(program)
    ? readGrep(words)
    : /^(?:select-string|sls)$/.test(program)
      ? readSelectString(words)
      : program === 'findstr'
        ? readFindstr(words)
        : undefined
  if (!reading) return undefined
  const { written, dialect, ...search } = reading
  return { ...search, patterns: written.flatMap((it) => (it ? alternativesIn(it.slice(0, 500), dialect) : [])) }
}

/** Whether it is sure to match a line with these words, which have a `^` if they start it. No pattern is ever run. */
export function finds({ patterns, ignoresCase, isWordwise }: Search, words: string): boolean {
  const fold = (text: string) => {
    const cased = ignoresCase ? text.toLowerCase() : text
    return isWordwise ? ` ${cased.replace(/[:^]/g, ' $& ')} ` : cased
  }
  return patterns.some((text) => text.length > 2 && !text.includes('*') && fold(words).includes(fold(text)))
}
