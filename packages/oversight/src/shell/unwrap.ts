/** Programs that run the rest of the line, each with its options that take a value. */
const WRAPPERS: [name: RegExp, valued?: RegExp][] = [
  [/^(?:time|nohup|command|exec|stdbuf|xvfb-run|cross-env|winpty|call|rtk|corepack)$/],
  [/^(?:env|sudo|nice|dotenv)$/, /^-[ugnCe]$/],
  [/^xargs$/, /^-[aInPLd]$/],
  [/^g?timeout$/, /^(?:-[sk]|--signal|--kill-after)$/],
  [/^(?:npx|pnpx|bunx|uvx)$/, /^(?:-p|--package|--from|--with|--python|--prefix)$/],
  [/^(?:npm|yarn|bundle|mise|composer) (?:exec|dlx|x)$/, /^(?:-[wp]|--package|--workspace)$/],
  [/^(?:pnpm (?:exec|dlx)|bun x)$/],
  [
    /^(?:uv|poetry|pipenv|pdm|hatch|rye|pipx|conda|micromamba|pixi) run$/,
    /^(?:-[np]|--(?:with(?:-\w+)?|python|extra|group|package|project|directory|env-file|name))$/,
  ],
  [/^coverage run$/, /^--(?:source|rcfile|omit)$/],
]

const ASSIGNMENT = /^\w+=/
const DURATION = /^\d+(?:\.\d+)?[smh]?$/
const PYTHON = /^(?:python[\d.]*|py|pypy3?)$/
/** A variable that is set elsewhere, and named after its program. */
const PROGRAM_VARIABLE =
  /^\$\{?(?:env:|venv_?)?(py|python|node|npm|pnpm|git|go|cargo|tsc)(?:_?(?:exe|bin|path|cmd))?\}?$/
/** A package's program, given to `node` by its file. */
const PACKAGE_PROGRAM =
  /(?:^|\/)(?:node_modules\/(?:.*\/)?([\w-]+?)(?:-cli)?(?:\.[cm]?js)?|(p?np[mx])(?:-cli)?\.[cm]?js)$/
const OWN_SCRIPT =
  /\.(?:sh|py)$|(?<!\.bin\/[\w-]{1,40}|\b(?:p?np[mx]|yarn))\.ps1$|(?:^|\/)(?:build|(?:run[-_]?)?tests?)\.(?:bat|cmd)$/i

/** `./node_modules/.bin/Vitest.cmd` is `vitest`. A script keeps its path, which is all that says what it is for. */
function programOf(word: string): string {
  const path = word.slice(0, 1000).replaceAll('\\', '/')
  if (OWN_SCRIPT.test(path)) return path
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase()
  return name.replace(/\.(?:exe|cmd|bat|ps1)$|(?<=.)@[\w.^~-]+$/, '').replace(PROGRAM_VARIABLE, '$1')
}

/** The name by which a shell's complaint and a command are matched. */
export const launcherOf = (word: string): string => programOf(word.replace(/\.ps1$/i, ''))

function withoutWrapper([program = '', ...rest]: string[]): string[] | undefined {
  if (ASSIGNMENT.test(program)) return rest
  const name = programOf(program)
  if (name === 'command' && /^-v$/i.test(rest[0] ?? '')) return undefined
  const [, installed, manager] =
    (name === 'node' && PACKAGE_PROGRAM.exec(rest[0]?.slice(-300).replaceAll('\\', '/') ?? '')) || []
  const packaged = installed ?? manager
  if (packaged) return [packaged, ...rest.slice(1)]
  if (PYTHON.test(name)) {
    const at = rest.indexOf('-m')
    const isOption = (word: string) => /^-(?!c$)/.test(word) || word === 'utf8'
    return at >= 0 && rest.slice(0, at).every(isOption) ? rest.slice(at + 1) : undefined
  }
  for (const [wrapper, valued] of WRAPPERS) {
    const from = wrapper.test(name) ? 0 : wrapper.test(`${name} ${rest[0]}`) ? 1 : undefined
    if (from === undefined) continue
    let at = from
    while (rest[at]?.startsWith('-') || DURATION.test(rest[at] ?? '')) at += valued?.test(rest[at] ?? '') ? 2 : 1
    return rest.slice(at)
  }
  return undefined
}

const MAX_WRAPPERS = 32

/** The words of the program that does the work. */
export function unwrap(words: string[]): string[] {
  let inner = words
  for (let count = 0; count < MAX_WRAPPERS; count++) {
    const next = withoutWrapper(inner)
    if (!next?.length) break
    inner = next
  }
  const [program = '', ...rest] = inner
  const name = programOf(program)
  return [PYTHON.test(name) ? 'python' : name, ...rest]
}
