import { CURRENT, ensureProgram } from './dsh/program.ts'

// Fails where every other command would go on with rc.8 alone.
await ensureProgram(CURRENT)
