/** "tokens" and "keys" count things. */
export const PASSWORD = 'pass(?:word|wd|phrase)|[_.-]pass|[_.-]pwd?|(?<=;)pwd|dbpass'
export const CREDENTIAL =
  '(?:secret|token|credentials?|(?:api|access|secret|private|client|app|auth|license|signing|encryption|master|account)[_.-]?key)'
/** What may follow in a name that is still the credential's, unlike `_URL` or `_LENGTH`. */
export const VARIANT = String.raw`(?:[_.-]?\d{1,2}|[_.-](?:prod|production|dev|test|staging|live|local|old|new|base|data|value))?`
/** How the name of a credential ends. */
export const NAME = `(?:${PASSWORD}|${CREDENTIAL})${VARIANT}`

/** A quote may be escaped, as in a call's JSON. */
export const QUOTE = String.raw`(?:\\?["'])`

/** What stands in for a value: a variable, a command, a template or an example. */
const STAND_IN =
  /\.{3}$|^(?:\$(?:[{(]|[A-Z_]{2}|env:|\d$|[a-z_]+$)|[<{[(]+[\w\s.,$%=|'":/\\\u3000-\u9fff-]*(?:[>}\])(]|$)|\*+$|%(?:\w+%|[sd(])|[Yy]our[-_]|YOUR[-_])|`/
const KEYWORD =
  /^(?:true|false|null|none|nil|undefined|str|string|bool|boolean|number|bytes|any|unknown|required|optional|redacted)$/i
/** Where code gets a value from. */
const EXPRESSION =
  /^(?:process\.env|import\.meta|os\.environ|env\.|self\.|this\.)|^[a-z_]+(?:[?!]?\.[a-z_]+)*(?:[?!]\.\w+|\.\w*(?:password|secret|token|key));?$|^[\^~]\d+\.\d/i

export const isNoValue = (value: string): boolean =>
  STAND_IN.test(value) || KEYWORD.test(value) || EXPRESSION.test(value)

export const looksRandom = (value: string): boolean =>
  value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value) && !/\s/.test(value)

export const isMixed = (value: string): boolean =>
  /^[\da-f]{24,}$/i.test(value) || (value.match(/[a-z][A-Z\d]|\d[a-z]/g)?.length ?? 0) >= 4
