import type { Context, Frame } from './types.ts'

/**
 * DSH 0.2 streams text in frames that are never logged or replayed, so the frames of each agent's open attempt
 * are kept from load on. Gives a function that returns those of one session.
 */
export function keepOpenAttempts(ctx: Context, onFrame: (session: string, frame: Frame) => void) {
  const attempts = new Map<string, Frame[]>()
  ctx.on('agent/assistant-stream', ({ agent, frame }) => {
    if (frame.type === 'start') attempts.set(agent.id, [])
    if (frame.type === 'end') attempts.delete(agent.id)
    attempts.get(agent.id)?.push(frame)
    onFrame(agent.id, frame)
  })
  ctx.on('agent/disposed', ({ agent }) => attempts.delete(agent.id))
  return (session: string): readonly Frame[] => attempts.get(session) ?? []
}
