/** DSH's sandbox mode for full access. */
export const UNCONFINED = 'danger-full-access'

const BY_REACH = ['read-only', 'workspace-write', UNCONFINED]

type Sandboxed = { sandbox: string }

export const isStricter = (one: Sandboxed, other: Sandboxed): boolean =>
  BY_REACH.indexOf(one.sandbox) < BY_REACH.indexOf(other.sandbox)
