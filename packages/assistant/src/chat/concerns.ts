import { detaches, isTooLarge, onlyReads } from '@side-assistant/oversight'
import type { Call, Timeline } from '@side-assistant/progress'
import { type Concern, UNCONFINED } from '@side-assistant/protocol'
import type { Host, ToolUse, UsedFile } from '../host.ts'
import { someInSlices } from '../pacing/result-of.ts'

export interface Situation {
  host: Pick<Host, 'realPath'>
  /** Undefined for a read-only assistant. */
  sandbox: string | undefined
  main: Timeline
  /** The call is a command that names a credential file. */
  readsCredentials: boolean
}

/** The plain ways in which a Code Mode program acts other than through its tools. */
const REACHES_OUT = /\b(?:import|require|process|fetch|WebSocket|globalThis|global|eval|Function|constructor)\b/

/** Why the user has to be asked before this call runs, if they have to. */
export async function concernAbout(use: ToolUse, call: Call, situation: Situation): Promise<Concern | undefined> {
  if (!use.isKnown) return 'unknown'
  if (call.kind === 'edit') return aboutEdit(use, situation)
  if (call.kind === 'shell' || call.name === 'run_code') return aboutProgram(use, call, situation)
  return aboutReading(use, situation)
}

async function aboutReading({ files }: ToolUse, { sandbox, main }: Situation): Promise<Concern | undefined> {
  if (sandbox !== UNCONFINED && files.some(({ isCredential }) => isCredential)) return 'credentials'
  if (sandbox !== undefined) return undefined
  for (const file of files) if (!(await isInReach(file, main))) return 'outside'
  return undefined
}

async function isInReach({ place, path }: UsedFile, main: Timeline): Promise<boolean> {
  if (place !== 'spill') return place !== 'outside'
  // A command's whole output, and what a fork's parent spilled, is in no folder of the session's own.
  const notices = [`full output: ${path}]`, `full output: ${path},`, `, ${path}]`, `stored at: ${path}. `]
  const isNamedIn = (text = '') => text.includes(path) && notices.some((notice) => text.includes(notice))
  return someInSlices(main.steps.toReversed(), ({ calls }) => calls.some(({ result }) => isNamedIn(result?.text)))
}

async function aboutEdit(
  { files, cwd, isSandboxed }: ToolUse,
  { host, sandbox, main }: Situation,
): Promise<Concern | undefined> {
  // Calls that still run or wait for approval count too.
  const edited = currentTurnOf(main)?.steps.flatMap(({ calls }) => calls.flatMap(({ paths }) => paths)) ?? []
  const own = new Set(files.flatMap(({ path, real }) => [real, host.realPath(cwd, path)]))
  const isOwn = (path: string) => own.has(host.realPath(main.workspace ?? '', path))
  if (await someInSlices([...new Set(edited)], isOwn)) return 'conflict'
  // What the sandbox forbids it refuses, and DSH asks when the model tries again.
  if (isSandboxed || sandbox === UNCONFINED) return undefined
  if (files.some(({ place }) => place !== 'workspace')) return 'outside'
  return sandbox === 'workspace-write' ? undefined : 'edit'
}

function aboutProgram(
  { isSandboxed, escalation }: ToolUse,
  call: Call,
  { sandbox, main, readsCredentials }: Situation,
): Concern | undefined {
  const isShell = call.kind === 'shell'
  if (isShell && detaches(call)) return 'detaches'
  const mayWrite = isShell ? !onlyReads(call) : REACHES_OUT.test(String(call.args?.code))
  if (mayWrite && currentTurnOf(main)) return 'main-working'
  if (sandbox === UNCONFINED) return undefined
  if (readsCredentials) return 'credentials'
  // It could name a credential file, or leave a process behind, unseen.
  if (isShell && isTooLarge(call)) return 'program'
  if (sandbox === 'workspace-write') return mayWrite && !isShell && !isSandboxed ? 'program' : undefined
  // The sandbox guards only files, not a push or a request, and a program can hide what it does.
  if (isShell && !mayWrite) return undefined
  return isSandboxed && !escalation ? 'sandboxed-program' : 'program'
}

function currentTurnOf({ turns }: Timeline) {
  const turn = turns.at(-1)
  return turn?.outcome ? undefined : turn
}
