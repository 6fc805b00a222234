import type { Baseline, FileKind, NoDiff } from '@side-assistant/protocol'

/** What has really changed in a workspace, whoever changed it. */
export interface Disk {
  /** The workspace as it is now; undefined if it cannot be read or is too large. */
  look(workspace: string): Promise<DiskLook | undefined>
  /** Limits the memory in which it keeps the past, if it keeps any. */
  keepWithin?(bytes: number): void
}

export interface DiskLook {
  /**
   * The net changes from `time` to `until`, or to now; undefined if they cannot be told. `named` are files to be sure
   * of: see `unseen`.
   */
  changesSince(time: number, named?: string[], until?: number): Promise<DiskChanges | undefined>
}

export interface DiskChanges extends Baseline {
  files: DiskFile[]
  /** Those of the named files of which the disk cannot tell: ignored ones, and ones outside the workspace. */
  unseen: string[]
}

export interface DiskFile {
  /** Relative to the workspace, with forward slashes. */
  path: string
  kind: FileKind
  /** Where it was moved from. */
  from?: string
  texts(): Promise<FileTexts>
}

/** A file that does not exist has empty text. */
export type FileTexts = { before: string; after: string } | { opaque: NoDiff }
