import { pathFrom } from '@side-assistant/progress'
import { type Command, MAX_DEPTH, type Parser, type Place } from './command.ts'
import { unwrap } from './unwrap.ts'

export type Parsers = Record<'bash' | 'pwsh', Parser>

const CHANGES_FOLDER = /^(?:cd|chdir|pushd|set-location|push-location|sl)$/
/** A runner's name and its options are far shorter. What is longer is a script or a file being written. */
const TEXT_CHARS = 2000

/** The script that `bash -c`, `pwsh -Command` or `cmd /c` is given. */
function scriptOf([program = '', ...rest]: string[]): [keyof Parsers, string] | undefined {
  const after = (flag: RegExp) => {
    const at = rest.findIndex((word) => flag.test(word))
    return at < 0 ? [] : rest.slice(at + 1)
  }
  const [script] = /^(?:ba|z|da)?sh$/.test(program) ? after(/^-[a-z]*c$/) : []
  if (script) return ['bash', script]
  const words = /^(?:pwsh|powershell|cmd)$/.test(program) ? after(/^(?:-c|-command|\/\/?c)$/i) : []
  return words.length > 0 ? ['pwsh', words.join(' ')] : undefined
}

/** Notes what a command does to its shell, and looks into a shell that it starts. */
export function simpleCommand(written: string[], place: Place, parsers: Parsers): Command[] {
  const { shell, workspace, depth, ...facts } = place
  const words = unwrap(written)
  const text = words.join(' ').slice(0, TEXT_CHARS)
  const script = depth < MAX_DEPTH ? scriptOf(words) : undefined
  if (script) return parsers[script[0]](script[1], { ...place, shell: { folder: shell.folder }, depth: depth + 1 })
  const isTimed = written.slice(0, -words.length).some((word) => /^g?timeout$/.test(word))
  const command = { ...facts, words, text, folder: shell.folder, filters: [], ownsStatus: true, isTimed }
  if (CHANGES_FOLDER.test(words[0] ?? '')) {
    const target = words.slice(1).find((word) => !/^-\w|^\/d$/.test(word))
    shell.folder = pathFrom(workspace, shell.folder, target ?? '~')
  } else if (words[0] === 'set') {
    if (text.includes('pipefail')) shell.pipefail = !text.includes('+o pipefail')
    if (/ [-+]\w*e/.test(text)) shell.errexit = / -\w*e/.test(text)
  }
  return [command]
}

/** Joins the stages of a pipeline. `keepsStatus` says that a stage which fails makes the whole pipeline fail. */
export function pipe(stages: Command[][], keepsStatus: boolean): Command[] {
  for (const [index, stage] of stages.slice(0, -1).entries()) {
    const filters = stages.slice(index + 1, index + 9).flat()
    for (const command of stage) {
      command.filters = [...command.filters, ...filters]
      command.decidesExit &&= keepsStatus
      command.ownsStatus &&= keepsStatus
    }
  }
  return stages.flat()
}
