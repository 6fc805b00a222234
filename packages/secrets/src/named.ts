import { type Finder, finder } from './span.ts'

/** How a name ends. "tokens" and "keys" count things. */
const PASSWORD = 'pass(?:word|wd|phrase)|[_.-]pass|[_.-]pwd'
const CREDENTIAL =
  '(?:secret|token|credentials?|(?:api|access|secret|private|app|auth|license|signing|encryption|master|account)[_.-]?key)'
/** A quote may be escaped, as in a call's JSON. */
const QUOTE = String.raw`(?:\\?["'])`
const ASSIGNS = String.raw`${QUOTE}?\]?[ \t]{0,20}(?:=>|:=|=(?!=)|:(?!:))[ \t]{0,20}`
/** Unquoted, it ends where a shell would go on with another command, so that masking never hides one. */
const VALUE = String.raw`(?<quote>${QUOTE})?(?<secret>(?<=["'])(?:(?!\k<quote>)[^\r\n]){1,500}(?=\k<quote>)|(?:(?![;&|]\S{0,40}[ \t]|\\[nr"])[^\s"'\x60,)}\]]){1,4000})(?=(?<after>[^\r\n]?))`

const NOT_A_VALUE =
  /\.{3}$|^(?:[$<{[(*%]|your[-_]|(?:true|false|null|none|nil|undefined|str|string|required|optional|redacted)$)|\$\(|`|^[\w.]+[([]|^(?:process\.env|os\.environ|env\.|self\.|this\.)/i

const looksRandom = (value: string) =>
  value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value) && !/\s/.test(value)
const isIdentifier = (value: string) => /^[a-z_$][\w$]*(?:\.[a-z_$][\w$]*)*[;?!]?$/i.test(value)

/** In code the name of a credential is everywhere, so the value has to look like one, unless it is a variable's or a password. */
function isCredential({ name = '', quote, secret = '', after }: Record<string, string | undefined>): boolean {
  if (NOT_A_VALUE.test(secret)) return false
  const isVariable = name === name.toUpperCase()
  if (new RegExp(`(?:${PASSWORD})$`, 'i').test(name)) {
    return (
      secret.length >= 3 &&
      (isVariable || !!quote || !isIdentifier(secret) || looksRandom(secret) || (!after && !/[.;]/.test(secret)))
    )
  }
  if (isVariable) return secret.length >= 6
  return quote
    ? looksRandom(secret) || /^\S{16,}$/.test(secret)
    : looksRandom(secret) && (!isIdentifier(secret) || secret.length >= 16)
}

const ASSIGNED = new RegExp(`(?<name>${PASSWORD}|${CREDENTIAL})${ASSIGNS}${VALUE}`, 'dgi')
/** A line of an environment file whose name does not tell. */
const RANDOM_VARIABLE =
  /(?:(?<![\w-])|(?<=\\n))(?<name>[A-Z][A-Z0-9_]{1,60})=["']?(?<secret>[\w+/-]{16,500}={0,2})(?=["']?(?:\s|\\[nr"]|$))/dg
const PUBLIC_NAME = /SHA|HASH|COMMIT|REV|VERSION|DIGEST|_ID$|PATH|DIR|PWD|HOME|FILE|NAME|MODEL|TAG|BRANCH/
const isMixed = (value: string) =>
  /^[\da-f]{24,}$/i.test(value) || (value.match(/[a-z][A-Z\d]|\d[a-z]/g)?.length ?? 0) >= 4

const HEADER =
  /(?:\b(?:bearer|authorization["']?[:=] ?["']?(?:basic|token)) +|\b(?:set-)?cookie: *(?=[\w-]{1,60}=))(?<secret>[\w+/=.~%-]{12,}(?:; ?[\w+/=.~%-]{8,})*)/dgi
const FLAG =
  /(?:--(?:password|token|api-key|secret|client-secret) +|\bsshpass -p *|\bmysql\w{0,5} [^\n;|&]{0,100}?(?<= )-p|\bcurl [^\n;|&]{0,200}?(?<= )(?:-u|--user) +["']?[^\s:]{0,100}:)["']?(?<secret>[^\s"'`;&|\\-][^\s"'`;&|\\]*)/dg
const SAID =
  /(?:(?:password|token|secret|key) is:? +|(?:密码|密碼|密钥|金鑰|口令|令牌) ?(?:[:：=]|是|为|為) ?)["'`“]?(?<secret>[\w@#%^*+=!~-]{4,200}(?:\.[\w-]{4,200}){0,2})/dgi

/** What is a credential by what it is called. */
export const NAMED: Finder[] = [
  finder(ASSIGNED, isCredential),
  finder(
    RANDOM_VARIABLE,
    ({ name = '', secret = '' }) =>
      (name.endsWith('KEY') && /\d/.test(secret)) ||
      (!PUBLIC_NAME.test(name) && !secret.startsWith('/') && isMixed(secret)),
  ),
  finder(HEADER, ({ secret = '' }) => /[\d=]/.test(secret)),
  finder(FLAG, ({ secret = '' }) => !NOT_A_VALUE.test(secret)),
  finder(SAID, ({ secret = '' }) => /\d/.test(secret) && secret.length >= 6),
]
