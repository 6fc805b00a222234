import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Finding, HostCheck } from '@side-assistant/protocol'
import * as v from 'valibot'
import type { Context, Services } from './types.ts'

const Manifest = v.object({ name: v.string(), version: v.string() })

/** Tries each service, changing nothing. An error is reported by its kind alone: its text may hold paths or keys. */
export async function checkHost(ctx: Context): Promise<HostCheck> {
  async function probe<Name extends keyof Services>(
    feature: Finding['feature'],
    service: Name,
    describe: (found: Services[Name]) => string | false | Promise<string | false>,
  ): Promise<Finding> {
    try {
      const found = ctx.get(service)
      if (!found) return { feature, service, state: 'missing' }
      const detail = await describe(found)
      return detail === false
        ? { feature, service, state: 'unsupported' }
        : { feature, service, state: 'found', detail }
    } catch (error) {
      return { feature, service, state: 'failing', detail: error instanceof Error ? error.name : 'Error' }
    }
  }
  const findings = await Promise.all([
    probe('panel', 'connection', ({ fetch }) => (fetch ? 'Fetch routes' : 'raw routes')),
    probe('reading', 'sessionQuery', async (query) => `${(await query.listSessions()).length} sessions`),
    probe('answering', 'agents', (agents) => typeof agents.create === 'function' && ''),
    probe('answering', 'agentPresets', async (presets) => (await presets.list()).some(isStandard) && 'standard preset'),
    probe('models', 'llm', (llm) => `${llm.listProviders().length} providers`),
    probe('defaultModel', 'agentDefaultModel', (model) => Boolean(model.currentSelection().model) && ''),
    probe('fullTools', 'permissionPresets', (presets) => `${presets.names.length} presets`),
    probe('images', 'attachments', ({ imageLimits }) => `${imageLimits.maxImageBytes} bytes each`),
    probe('jobs', 'jobs', (jobs) => Array.isArray(jobs.list()) && (jobs.readAt ? 'by session' : 'by agent')),
    probe('archiveNotice', 'workspaceRegistry', ({ archivedSessionIds }) => Array.isArray(archivedSessionIds) && ''),
    probe('neutralTitle', 'sessionTitle', (titles) => typeof titles.rename === 'function' && ''),
    probe('erasing', 'sessionPersistence', (logs) => logs.locate?.({ id: 'probe' })?.kind === 'jsonl' && 'JSONL logs'),
    probe('erasing', 'storageDomain', (domains) => (domains.get('session_projcache') ? 'projection cache' : '')),
  ])
  return { runtime: `${hostRelease()}, Node ${process.version}, ${process.platform} ${process.arch}`, findings }
}

const isStandard = ({ id }: { id: string }) => id === 'standard'

/** No service tells DSH's version, so it comes from the package that the running script would load. */
function hostRelease(): string {
  try {
    const manifest = createRequire(realpathSync(process.argv[1] ?? ''))('@deepseek-ai/dsh/package.json')
    const { name, version } = v.parse(Manifest, manifest)
    return `${name} ${version}`
  } catch {
    return 'unknown DSH'
  }
}
