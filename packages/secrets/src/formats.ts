import { type Finder, finder } from './span.ts'

/** `\n` in JSON text ends a word too. */
const WORD_START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]))`

/** A provider's prefix, which stays readable, and what follows it. */
const TOKENS = [
  ['sk-', String.raw`(?=[\w-]{0,60}\d)[\w-]{20,}`],
  ['[sr]k_(?:live|test)_|whsec_', '[A-Za-z0-9]{16,}'],
  ['gh[pousr]_|npm_|hf_', '[A-Za-z0-9]{30,}'],
  ['github_pat_|glpat-', String.raw`[\w-]{20,}`],
  ['AIza', String.raw`[\w-]{35,}`],
  ['A[KS]IA', String.raw`[A-Z0-9]{16}\b`],
  ['LTAI|AKID', String.raw`[A-Za-z0-9]{12,36}\b`],
  ['xox[abprs]-', '[A-Za-z0-9-]{10,}'],
  ['eyJ', String.raw`[\w-]{8,2048}\.[\w-]{8,}\.[\w-]*`],
]

const TOKEN = new RegExp(
  `${WORD_START}(?:${TOKENS.map(([prefix, rest]) => `(?:${prefix})(?=${rest})`).join('|')})(?<secret>[\\w-]+(?:\\.[\\w-]{8,}){0,2})`,
  'dg',
)
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?<secret>(?:(?!-----)[\s\S]){16,20000})(?=-----END)/dg
/** What stands between the two marks must not be a command, which the mask would hide. */
const HAS_WORDS = /[;&|`$]|(?:^|\s)[a-z][\w.-]{1,14} +\S/
/** A block that was cut short at either end: its lines of base64, which a read may have numbered. */
const PRIVATE_KEY_START =
  /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?<secret>(?:(?:\s|\\[nr]){1,20}(?:\d+[:→\t] ?)?[\w+/=]{16,})+)/dg
const PRIVATE_KEY_END =
  /-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?<=(?<secret>(?:[\w+/=]{16,100}(?:\s|\\[nr]){1,20}){1,200}(?:[\w+/=]{1,15}(?:\s|\\[nr]){1,20})?)-----END [A-Z0-9 ]{11,41})/dg
const URL_PASSWORD = /:\/\/[^\s:/@'"]{0,100}:(?<secret>[^\s/'"]{1,200})@(?=[\w[])/dg

/** What is a credential by its form alone. These take in all that DSH's page masks. */
export const FORMATS: Finder[] = [
  finder(TOKEN),
  finder(PRIVATE_KEY, ({ secret = '' }) => !HAS_WORDS.test(secret)),
  finder(PRIVATE_KEY_START),
  finder(PRIVATE_KEY_END),
  finder(URL_PASSWORD, ({ secret = '' }) => !/^(?:\$|<|\{|%\w+%)/.test(secret)),
]
