import { join } from 'node:path'
import type { Host } from '@side-assistant/assistant'
import { createClaims } from '../claims.ts'
import { existingFile } from '../existing-file.ts'
import { createFileStore } from '../file-store.ts'
import { createFileFinder, realPath } from '../workspace-files.ts'
import { listWorkingSessions, onWork, watchAgentsAtWork } from './agents-at-work.ts'
import { eraseCached, eraseChat } from './erase.ts'
import { createFollow } from './follow.ts'
import { hideChats } from './hide-chats.ts'
import { checkHost } from './host-check.ts'
import { createImageStore } from './images.ts'
import { describeJobs, isJobRunning, listRunningSubagents } from './jobs.ts'
import { mainSessionOf } from './lineage.ts'
import { defaultModel, describeModel, isUnlisted, listModels, nextModelOf } from './models.ts'
import { openAgent } from './open-agent.ts'
import { accessOf, listPermissions } from './permissions.ts'
import { listHeaders } from './read-log.ts'
import { ifWorking, need } from './services.ts'
import { markSpills } from './spills.ts'
import { startSession } from './start-session.ts'
import type { Context } from './types.ts'
import { watchDisk } from './watch-disk.ts'

/** The `Host` that the assistants run on, made of DSH's services. What it registers ends with `ctx`. */
export function createDshHost(ctx: Context): Host {
  const warn = (message: string) => ctx.logger.warn(`side-assistant: ${message}`)
  const home = need(ctx, 'dshHomePath', 'Storing chats')()
  const folder = join(home, 'side-assistant')
  hideChats(ctx)
  markSpills(ctx)
  return {
    follow: createFollow(ctx, warn),
    isAnyAgentAtWork: watchAgentsAtWork(ctx),
    isIdle: (session) => ifWorking(ctx, 'agents', (agents) => agents.get(session)?.status) === 'idle',
    onIdle: (listener) => ctx.on('agent/status', ({ agent, status }) => void (status === 'idle' && listener(agent.id))),
    workingSessions: () => listWorkingSessions(ctx),
    onWork: (listener) => onWork(ctx, listener),
    jobs: (session) => describeJobs(ctx, session),
    isJobRunning: (session, job) => isJobRunning(ctx, session, job),
    runningSubagents: (session) => listRunningSubagents(ctx, session),
    reminders: (session) => listReminders(ctx, session),
    onReminderChange: (listener) => ctx.on('schedule/changed', listener),
    // The process, and not the plugin: loading that again ends no work.
    startedAt: performance.timeOrigin,
    isArchived: (session) =>
      ifWorking(ctx, 'workspaceRegistry', (it) => it.archivedSessionIds.includes(session)) ?? false,
    onArchiveChange: (listener) => ctx.on('domain/changed', ({ domain }) => domain === 'workspace' && listener()),
    accessOf: (session) => accessOf(ctx, session),
    permissions: () => listPermissions(ctx),
    models: () => listModels(ctx),
    describeModel: (model) => describeModel(ctx, model),
    isUnlisted: (model) => isUnlisted(ctx, model),
    defaultModel: () => defaultModel(ctx),
    nextModel: (session, lastUsed) => nextModelOf(ctx, session, lastUsed),
    findFiles: createFileFinder(),
    existingFile,
    realPath,
    disk: watchDisk(ctx),
    images: createImageStore(ctx, home),
    subagentSessions: async (session) =>
      (await listHeaders(ctx)).filter(
        ({ origin, parentSession }) => origin === 'subagent' && parentSession === session,
      ),
    openAgent: (spec) => openAgent(ctx, spec),
    startSession: (spec) => startSession(ctx, spec),
    listChats: async () =>
      (await listHeaders(ctx)).flatMap((header) => {
        const session = mainSessionOf(header)
        return session === undefined ? [] : { id: header.id, session, createdAt: header.createdAt, cwd: header.cwd }
      }),
    eraseChat: (id, cwd) => eraseChat(ctx, home, id, cwd),
    eraseCached: (id) => eraseCached(ctx, home, id),
    hasSession: async (session) => (await listHeaders(ctx)).some(({ id }) => id === session),
    store: createFileStore(folder),
    claims: createClaims(folder),
    check: () => checkHost(ctx),
    warn,
  }
}

/** DSH keeps reminders beside the log, which never learns that the user has deleted or changed one. */
async function listReminders(ctx: Context, sessionId: string): ReturnType<Host['reminders']> {
  const records = await ifWorking(ctx, 'schedule', (schedule) => schedule.list({ sessionId }).catch(() => undefined))
  return records
    ?.filter(({ kind }) => kind === 'after' || kind === 'at')
    .map(({ id, prompt, scheduledAt }) => ({ id, prompt, dueAt: Date.parse(scheduledAt) }))
}
