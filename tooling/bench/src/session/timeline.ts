import { foldTimeline, type Timeline } from '@side-assistant/progress'
import { decodeLog } from '@side-assistant/records'
import { format4 } from './format-4.ts'
import type { ScriptTurn } from './generate.ts'
import { writeLog } from './log.ts'

export const timelineOf = (turns: ScriptTurn[]): Timeline =>
  foldTimeline(writeLog(turns, format4('session')).flatMap(decodeLog))
