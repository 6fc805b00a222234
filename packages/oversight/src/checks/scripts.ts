import { type Call, pathFrom } from '@side-assistant/progress'
import { Allowance } from '../shell/allowance.ts'
import type { Command } from '../shell/command.ts'
import { commandsOf } from '../shell/commands-of.ts'
import { isActive } from '../shell/roles.ts'
import { viewOf } from '../shell/view.ts'
import { type Run, runsOf } from './runs.ts'

/** The line with which npm names a task, and the line of any task runner that holds the task's script. */
const NAME_LINE = /^> (?:\S[^\s@]*@\S+ (\S+)|(\S+)(?=\n> ))/gm
const SCRIPT_LINE = /^(?:> |\$ |\[[\w:-]+\] \$ )(\S.*)$/gm
const MANIFEST = /(?:^|[\\/])package\.json$/
const NODE_TASK = /^(?:npm|pnpm|yarn|bun)$/
const SCRIPTS_FIELD = /"scripts": *(\{(?:\s|"(?:[^"\\\n]|\\.)*"|[:,])*\})/
const PRINTS_FILE = /^(?:cat|type|gc|get-content|head|grep|sed)$/
const LEAVES_FILES = /^git (?:add|commit) /
/** Scripts are read again for each check of a line, so they may be less than it. */
const SHARE_OF_LINE = 0.2
const MOST = { lines: 20, nesting: 4, manifestChars: 50_000 }

const partsOf = (command: string, allowance: Allowance) =>
  commandsOf({ name: 'bash', command, folder: '.' }, undefined, undefined, allowance)?.filter(isActive)
const taskIn = (part: Command) => runsOf(part).find(({ by }) => by === 'task')?.name

/** The programs that banners announce. A task that they start is left out if it has announced its own. Undefined if they are too many. */
function announcedIn(output: string): Command[] | undefined {
  const names = namesIn(output)
  const allowance = new Allowance(SHARE_OF_LINE)
  const scripts = [...output.replace(NAME_LINE, '').matchAll(SCRIPT_LINE)]
    .slice(-MOST.lines)
    .map(([, script = '']) => partsOf(script, allowance))
  if (!scripts.every((parts) => parts !== undefined)) return undefined
  return scripts.flat().filter((part) => !names.includes(taskIn(part)))
}

const namesIn = (output: string): (string | undefined)[] =>
  Array.from(output.matchAll(NAME_LINE), ([, named, bare]) => named ?? bare)

function scriptsIn(text: string): Map<string, unknown> | undefined {
  const [, field] = SCRIPTS_FIELD.exec(text.slice(0, MOST.manifestChars).replace(/^\d+: /gm, '')) ?? []
  try {
    return field ? new Map(Object.entries(JSON.parse(field))) : undefined
  } catch {
    return undefined
  }
}

function expand(
  scripts: Map<string, unknown>,
  task: string | undefined,
  allowance = new Allowance(SHARE_OF_LINE),
  depth = 0,
): Command[] | undefined {
  const [script, after] = [task && scripts.get(task), scripts.get(`post${task}`)]
  if (typeof script !== 'string' || depth > MOST.nesting) return undefined
  const [own, later] = [script, after].map((text) => (typeof text === 'string' ? partsOf(text, allowance) : []))
  if (!own || !later) return undefined
  return [...own, ...later].flatMap(
    (part) => (part.words.length <= 3 && expand(scripts, taskIn(part), allowance, depth + 1)) || part,
  )
}

/** What a session's tasks run, as far as a banner or a `package.json` that the agent read has shown it. */
export class Scripts {
  readonly #announced = new Map<string, Command[]>()
  /** By folder. */
  readonly #manifests = new Map<string, Map<string, unknown>>()

  /** By output, which the checks of a line share. */
  readonly #banners = new Map<string, Command[] | undefined>()

  announcedIn(output: string): Command[] | undefined {
    if (!this.#banners.has(output)) this.#banners.set(output, announcedIn(output))
    return this.#banners.get(output)
  }

  /** In their order. Undefined if that is not known. */
  of({ command, scope, name }: Run, output: string): Command[] | undefined {
    const manifest = NODE_TASK.test(command.words[0] ?? '') ? this.#manifests.get(scope) : undefined
    const known = this.#announced.get(`${scope}\0${name}`) ?? (manifest && expand(manifest, name))
    // A run that failed never came to its later banners.
    const announced = known && this.announcedIn(output)
    return announced && [...known, ...announced.filter(({ text }) => known.every((it) => it.text !== text))]
  }

  noteTool({ kind, folder, args, paths, result }: Call, workspace: string | undefined): void {
    if (paths.some((path) => MANIFEST.test(path))) this.#forget()
    const path = args?.file_path
    const text = kind === 'read' ? result?.text : args?.content
    if (typeof path === 'string' && typeof text === 'string' && !result?.failed)
      this.#noteManifest(pathFrom(workspace, folder, path), text, workspace)
  }

  noteShell(commands: Command[], runs: Run[], output: string, workspace: string | undefined): void {
    this.#banners.clear()
    const mentions = commands.filter(({ text }) => /package\.json|^\S+ pkg /.test(text) && !LEAVES_FILES.test(text))
    const [shown] = mentions
    if (mentions.some(isActive)) this.#forget()
    else if (shown && mentions.length === 1 && PRINTS_FILE.test(shown.words[0] ?? ''))
      for (const word of shown.words.filter((it) => MANIFEST.test(it)).slice(0, MOST.lines))
        this.#noteManifest(pathFrom(workspace, shown.folder, word), output, workspace)

    const [task, another] = runs.filter(({ by }) => by === 'task')
    if (!task || another) return
    const { hasEnd, lastLines, searches, hasGaps } = viewOf(task.command, output)
    const hasStart = namesIn(output).includes(task.name) || output.split('\n').length < lastLines
    const parts = hasStart && hasEnd && searches.length === 0 && !hasGaps ? this.announcedIn(output) : []
    if (parts?.length) this.#announced.set(`${task.scope}\0${task.name}`, parts)
  }

  #noteManifest(path: string, text: string, workspace: string | undefined): void {
    const scripts = MANIFEST.test(path) && scriptsIn(text)
    if (scripts) this.#manifests.set(pathFrom(workspace, path, '..'), scripts)
  }

  #forget(): void {
    this.#announced.clear()
    this.#manifests.clear()
  }
}

/** What a session's calls have shown of its projects. */
export interface Projects {
  /** Those in which npm has announced a failure. */
  loudScopes: Set<string>
  scripts: Scripts
}
