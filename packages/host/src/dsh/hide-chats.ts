import { isSideChat } from './lineage.ts'
import { listHeaders } from './read-log.ts'
import { ifWorking } from './services.ts'
import type { Context, Services, SessionHeader } from './types.ts'
import { wrapMethod } from './wrap-method.ts'

/** DSH has no mark that keeps a session out of its `@` menu or its session search, so we filter what they find. */
export function hideChats(ctx: Context): void {
  ifWorking(ctx, 'sessionQuery', (query) => hideFromSearch(ctx, query))
  ctx.inject(['sessionReferenceResolver'], (scope) => {
    ifWorking(scope, 'sessionReferenceResolver', (resolver) => hideFromMentions(scope, resolver))
  })
}

function hideFromMentions(ctx: Context, resolver: Services['sessionReferenceResolver']): void {
  wrapMethod(
    ctx,
    resolver,
    'listCandidates',
    (list) =>
      async function (this: typeof resolver, agent, query, limit = this.config.candidateLimit, ...rest) {
        const ours = new Set((await listHeaders(ctx)).filter(isSideChat).map(({ id }) => id))
        // DSH cuts the list before we see it, so it gets room for ours.
        const found = await list.call(this, agent, query, limit + ours.size, ...rest)
        const hasJustBegun = (id: string) => isSideChat(ctx.get('sessions')?.get(id)?.header)
        return found.filter(({ sessionId }) => !ours.has(sessionId) && !hasJustBegun(sessionId)).slice(0, limit)
      },
  )
}

const others = (found: readonly { header: SessionHeader }[]) => found.filter(({ header }) => !isSideChat(header))

function hideFromSearch(ctx: Context, query: Services['sessionQuery']): void {
  wrapMethod(
    ctx,
    query,
    'searchSessions',
    (search) =>
      async function (this: unknown, ...args) {
        const page = await search.apply(this, args)
        return { ...page, items: others(page.items) }
      },
  )
  // The tools that read a session by its id ask this whether they may.
  wrapMethod(
    ctx,
    query,
    'filterSessions',
    (filter) =>
      async function (this: unknown, ...args) {
        return others(await filter.apply(this, args))
      },
  )
}
