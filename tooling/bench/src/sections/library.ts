import { formatAddress, parseAddress } from '@side-assistant/address'
import { brief } from '@side-assistant/briefing'
import { checksOf } from '@side-assistant/oversight'
import * as progress from '@side-assistant/progress'
import { createRecall } from '@side-assistant/recall'
import { decodeAttempt, decodeEvent, decodeFrame, decodeLog } from '@side-assistant/records'
import { digest, summarise, transcript } from '@side-assistant/summary'
import type { Report } from '../report.ts'
import { median, RUNS } from '../runs.ts'
import { format0 } from '../session/format-0.ts'
import { format4 } from '../session/format-4.ts'
import { generateProse, generateTurns } from '../session/generate.ts'
import { writeLog } from '../session/log.ts'
import { QUESTIONS } from '../session/questions.ts'

/** Ten times, and room for the processor's caches and the collector. Quadratic work would show 100. */
const MOST_GROWTH = 25
/** Below this, a call's fixed cost could hide quadratic work, so it is tried at 100 times too. */
const QUICK_MICROSECONDS = 10
/** So is a slower one that takes less than this at 10 times. Linear work on that much input has shown 36. */
const MODERATE = { microseconds: 10_000, mostGrowth: 50 }
const BATCH_MS = 15

/** Every public function that has an input to grow, with that input at 1 and 10 times its usual size. */
export function measureLibrary(report: Report): void {
  const [usual, large, huge] = [callsAt(1), callsAt(10), callsAt(100)]
  const rows = Object.entries(usual).flatMap(([input, calls]) =>
    Object.keys(calls).map((name) => {
      const timeIn = (all: typeof usual) => microseconds(all[input]?.[name] as () => unknown)
      const [once, tenfold] = [timeIn(usual), timeIn(large)]
      const growth = Math.max(tenfold / once, once < QUICK_MICROSECONDS ? timeIn(huge) / tenfold : 0)
      report.atMost(`${name}, time for ten times the input, as a multiple`, growth, MOST_GROWTH)
      if (once >= QUICK_MICROSECONDS && tenfold < MODERATE.microseconds)
        report.atMost(`${name}, from 10 to 100 times, as a multiple`, timeIn(huge) / tenfold, MODERATE.mostGrowth)
      return {
        Function: `\`${name}\``,
        'Usual input': input,
        '1×, µs': once,
        '10×, µs': tenfold,
        Growth: growth,
      }
    }),
  )
  report.table('Library functions', rows)
}

function callsAt(scale: number): Record<string, Record<string, () => unknown>> {
  const turns = generateTurns(200 * scale, 1)
  const log = writeLog(turns, format4('session')).join('')
  const rc8Log = writeLog(turns, format0).join('')
  const records = decodeLog(log)
  const timeline = progress.foldTimeline(records)
  const recall = createRecall(timeline)
  const text = generateProse(2000 * scale, 1)
  const [first] = timeline.steps as [progress.Step]
  const [{ result, ...firstCall }] = first.calls as [progress.Call]
  const json = JSON.stringify({ file_path: 'a.ts', content: text })
  const call = {
    ...firstCall,
    name: 'write',
    arguments: json,
    args: JSON.parse(json),
    result: result && { ...result, text },
  }
  const step = { ...first, reasoning: text, text, calls: [call] }
  const chunk = { type: 'text-delta', index: 0, text }
  const event = { type: 'assistant/chunk', seq: 1, time: 1, data: { turn: 1, step: 1, chunk } }
  const texts = text.split(' ')
  const claims = texts.slice(0, 10 * scale).map(({ length }) => 100 * length)
  const ids = { child: 'c'.repeat(40 * scale), parent: 'p'.repeat(40 * scale) }
  const address = formatAddress(ids)
  return {
    '200 steps': {
      decodeLog: () => decodeLog(log),
      'foldTimeline, applyRecord': () => progress.foldTimeline(records),
      activityOf: () => progress.activityOf(timeline),
      changedFiles: () => progress.changedFiles(timeline.steps),
      openFailures: () => progress.openFailures(timeline.steps),
      'checksOf and the rest of the record, first call': () => checksOf({ ...timeline }),
      summarise: () => summarise(timeline, { maxChars: 4000 }),
      digest: () => digest(timeline, { maxChars: 4000 }),
      transcript: () => transcript(timeline, { maxChars: 100_000 }),
      'createRecall, index': () => createRecall(timeline).index(Number.POSITIVE_INFINITY),
      search: () => recall.search(QUESTIONS[1]),
      matches: () => recall.matches(QUESTIONS[1]),
      brief: () => brief(timeline, { question: QUESTIONS[1], hits: [] }),
      read: () => recall.read(100),
    },
    '200 steps in format 0': { decodeLog: () => decodeLog(rc8Log) },
    '2,000 characters': {
      decodeEvent: () => decodeEvent(event),
      decodeFrame: () => decodeFrame({ type: 'chunk', chunk }),
      decodeAttempt: () => decodeAttempt({ nextIndex: texts.length, stream: [{ type: 'text-chunks', texts }] }),
      renderStep: () => progress.renderStep(step, { maxChars: 1000 }),
      'renderCall, outcomeOf': () => progress.renderCall(call, 1000),
      describeCall: () => progress.describeCall(call, 100),
      editedPaths: () => progress.editedPaths(call),
      conclusionOf: () => progress.conclusionOf(step),
      oneLine: () => progress.oneLine(text, 100),
      'clipStart, clipMiddle, clipEnd': () =>
        [progress.clipStart, progress.clipMiddle, progress.clipEnd].map((clip) => clip(text, 100)),
    },
    '10 claims': { shareBudget: () => progress.shareBudget(claims, 200 * claims.length) },
    'Ids of 40 characters': { formatAddress: () => formatAddress(ids), parseAddress: () => parseAddress(address) },
  }
}

/** CPU time for one call, after a batch to warm up. */
function microseconds(call: () => unknown): number {
  function batch() {
    const start = process.threadCpuUsage()
    let calls = 0
    for (const end = performance.now() + BATCH_MS; performance.now() < end; calls++) call()
    const { user, system } = process.threadCpuUsage(start)
    return (user + system) / calls
  }
  batch()
  return median(Array.from({ length: RUNS }, batch))
}
