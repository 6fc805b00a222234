import { type Finder, finder } from './span.ts'
import { isMixed, isNoValue, looksRandom, NAME, QUOTE } from './words.ts'

/** In a call's JSON a line ends with `\n`, and a read may number the next. */
const NEXT_LINE = String.raw`(?:\r?\n|(?:\\r)?\\n)(?: {0,8}\d{1,7}[:→\t])?[ \t]{0,40}`
const LINE_END = String.raw`(?=[ \t]{0,200}(?:[\r\n]|\\[nr]|$)|[ \t]{1,40}#)`
const WORD = String.raw`(?<secret>(?:(?!\\[nr"])[^\s"']){3,300})`
const QUOTED = String.raw`${QUOTE}(?<secret>(?:(?!\\?["'])[^\r\n]){3,500})${QUOTE}`
const UPPER_NAME = NAME.replace(/\\?[a-z]/g, (it) => (it.length > 1 ? it : it.toUpperCase()))

const isValue = ({ secret = '' }) => !isNoValue(secret)
const laidOut = (source: string, accepts: Parameters<typeof finder>[1] = isValue, flags = 'dgi') =>
  finder(new RegExp(source, flags), accepts)

/** A credential beside its name in the files and listings that do not simply assign it. */
export const LAYOUTS: Finder[] = [
  // An environment file's value runs to the end of its line, whatever signs it has. So does one in single quotes.
  laidOut(
    `(?:${UPPER_NAME}|(?<![A-Z])PASS)=${WORD}${LINE_END}`,
    (it) => isValue(it) && !/\$\(|[,(]$|^[a-z_.]+[([].*[)\]];?$/.test(it.secret ?? ''),
    'dg',
  ),
  laidOut(String.raw`${UPPER_NAME} ?= ?'(?<secret>[^\s']{8,500})'`, isValue, 'dg'),
  // .netrc
  laidOut(
    String.raw`\b(?:machine|login)[ \t]{1,20}[^\s\\]{1,200}(?:[ \t]{1,20}|${NEXT_LINE})password[ \t]{1,20}${WORD}(?:${LINE_END}|(?= (?:login|account|machine) ))`,
  ),
  // .pgpass
  laidOut(
    String.raw`(?<=[\w*]):\d{4,5}:[\w*-]{1,63}:[\w.*-]{1,63}:${WORD}${LINE_END}`,
    ({ secret = '' }) => !/^[\da-f:]+$/.test(secret),
  ),
  // PowerShell's table of variables, and commands that set one.
  laidOut(String.raw`${UPPER_NAME}(?: {2,80}|\t)(?![=:])${WORD}${LINE_END}`, isValue, 'dg'),
  laidOut(
    String.raw`\b(?:ENV|setx|requirepass(?= ))(?: \w{0,60}${UPPER_NAME})?(?<!ENV|setx) +${QUOTE}?${WORD}`,
    isValue,
    'dg',
  ),
  // A name and a value as two fields: Kubernetes, Postman, .NET's settings and PowerShell's lists.
  laidOut(`${NAME}(?:${QUOTE},? ?|${QUOTE}?,?${NEXT_LINE})${QUOTE}?value${QUOTE}? {0,20}[:=] ?${QUOTE}?${WORD}`),
  laidOut(String.raw`${NAME}>(?<secret>[^\s<]{3,500})</`),
  // YAML's block of one line.
  laidOut(`${NAME}: [|>][+-]?${NEXT_LINE}${WORD}${LINE_END}`),
  laidOut(String.raw`(?:define|setenv|SetEnvironmentVariable)\( ?${QUOTE}\w{0,60}${NAME}${QUOTE}, ?${QUOTED}`),
  laidOut(`${NAME}: ?(?:str|string|&str) ?= ?${QUOTED}`),
  laidOut(
    String.raw`\b(?:identified by|(?:with|encrypted|login) password|ConvertTo-SecureString(?: -String)?) +${QUOTED}`,
  ),
  // Names that say too little, unless the value looks the part.
  laidOut(
    String.raw`(?<![a-z])(?:pass|pw|pwd)${QUOTE}? ?[:=] ?${QUOTE}?(?<secret>[\w@#%^*+!~-]{8,200})(?![\w(./])`,
    ({ secret = '' }) => looksRandom(secret),
  ),
  laidOut(
    String.raw`(?<![a-z])(?:auth|key)${QUOTE}? ?[:=] ?${QUOTE}?(?<secret>[a-z\d+/]{12,500}={0,2})(?![\w(.-])`,
    ({ secret = '' }) => /\d|=$/.test(secret) && isMixed(secret),
  ),
  // A token as the whole of a URL's user.
  laidOut(String.raw`://(?<secret>[\w-]{20,200})@(?=\w)`, ({ secret = '' }) => isMixed(secret)),
]
