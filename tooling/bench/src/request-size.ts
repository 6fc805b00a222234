import type { ModelRequest } from '@side-assistant/harness'

/** The characters of what the model reads, tool schemas included. DSH 0.2 also uploads the log, which it does not read. */
export const sizeOf = (request?: ModelRequest): number => (request ? JSON.stringify(request.body).length : Number.NaN)
