import { type Finder, finder } from './span.ts'
import { CREDENTIAL, isMixed, isNoValue, looksRandom, PASSWORD, QUOTE, VARIANT } from './words.ts'

const ASSIGNS = String.raw`${QUOTE}?\]?[ \t]{0,20}(?<sign>=>|:=|=(?!=)|:(?!:)|：)[ \t]{0,20}`
/** Unquoted, it ends where a shell would go on with another command, so that masking never hides one. */
const VALUE = String.raw`(?<quote>${QUOTE})?(?<secret>(?<=["'])(?:(?!\k<quote>)(?:\\"(?=\w)|[^\r\n])){1,500}(?=\k<quote>)|(?:(?![;&|]\S{0,40}[ \t]|\\[nr"])[^\s"'\x60,)}\]\u3000-\u9fff，；]){1,4000})(?=[ \t]{0,40}(?:[\r\n]|\\[nr]|$)|[ \t]{1,40}#|(?<goesOn>[^\r\n]))`
/** In these only a quoted value is one. */
const IN_CODE = String.raw`(?<=(?<code>(?:\b(?:const|let|var) |\b(?:self|this)\.)\w{1,60})?)`

const PASSWORD_NAME = new RegExp(`^(?:${PASSWORD}|pwd)$`, 'i')
const isIdentifier = (value: string) => /^[a-z_$][\w$]*(?:\.[a-z_$][\w$]*)*[;?!]?$/i.test(value)
const isCall = (value: string) => /\$\(|^[\w.]+[([]/.test(value)
/** A form's label or message, or a variable of the same name. */
const isAboutPassword = (value: string) => /^password$|^[a-z ]* password\b[a-z .!]*$|^password [a-z .!]+$/i.test(value)

/** In code the name of a credential is everywhere, so the value has to look like one, unless it is a variable's or a password. */
function isCredential({
  name = '',
  code,
  sign,
  quote,
  secret = '',
  goesOn,
}: Record<string, string | undefined>): boolean {
  if (isNoValue(secret) || (quote ? secret.includes('$(') : code || isCall(secret) || /^[$*%]/.test(secret)))
    return false
  const isVariable = name === name.toUpperCase()
  const endsLine = goesOn === undefined
  if (PASSWORD_NAME.test(name)) {
    if (secret.length < 3 || (!isVariable && isAboutPassword(secret))) return false
    return isVariable || !!quote || !isIdentifier(secret) || looksRandom(secret) || (endsLine && !/[.;]/.test(secret))
  }
  if (isVariable) return secret.length >= 6
  if (quote)
    return looksRandom(secret) || /^\S{16,}$/.test(secret) || (/key$/i.test(name) && /^[a-z]{12,}$/.test(secret))
  const isSetting = endsLine && /^[a-z\d]+$/i.test(secret)
  if (isSetting && sign === ':' && /^[a-z]{12,}$/.test(secret)) return true
  return looksRandom(secret) && (!isIdentifier(secret) || isSetting || secret.length >= 16)
}

const ASSIGNED = new RegExp(`(?<name>${PASSWORD}|${CREDENTIAL})${IN_CODE}${VARIANT}${ASSIGNS}${VALUE}`, 'dgi')
/** A line of an environment file whose name does not tell. */
const RANDOM_VARIABLE =
  /(?:(?<![\w-])|(?<=\\n))(?<name>[A-Z][A-Z0-9_]{1,60})=["']?(?<secret>[\w+/-]{16,500}={0,2})(?=["']?(?:\s|\\[nr"]|$))/dg
const PUBLIC_NAME = /SHA|HASH|COMMIT|REV|VERSION|DIGEST|_ID$|PATH|DIR|PWD|HOME|FILE|NAME|MODEL|TAG|BRANCH/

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
  finder(FLAG, ({ secret = '' }) => !isNoValue(secret) && !secret.startsWith('$') && !isCall(secret)),
  finder(SAID, ({ secret = '' }) => /\d/.test(secret) && secret.length >= 6),
]
