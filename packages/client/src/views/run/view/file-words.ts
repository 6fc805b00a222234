import type { Baseline, ChangedFileRow } from '@side-assistant/protocol'
import type { RunText } from './words.ts'

export const nameOf = ({ from, path }: ChangedFileRow): string => (from ? `${from} → ${path}` : path)

/** What the files were compared with, and what that cannot see. */
export const baselineOf = ({ against, commit, hasUnseenFolders }: Baseline, words: RunText): string =>
  [words.against(commit)[against], against !== 'log' && words.ignoredFiles, hasUnseenFolders && words.unseenFolders]
    .filter(Boolean)
    .join(' ')
