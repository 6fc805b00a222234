interface Context {
  on(event: 'approval/request', answer: (request: { reason?: string }) => string, options: { prepend: true }): void
}

/** A DSH plugin that stands in for the user: it allows a call whose reason says please, and rejects any other. */
export function apply(ctx: Context): void {
  ctx.on('approval/request', ({ reason }) => (reason?.includes('Please') ? 'allowed-once' : 'rejected'), {
    prepend: true,
  })
}
