import { execSync } from 'node:child_process'
import { randomInt } from 'node:crypto'

const env = { SEED: String(randomInt(2 ** 31)), FUZZ_FACTOR: '100', KILL_ROUNDS: '200', ...process.env }
const run = (command: string) => execSync(command, { env, stdio: 'inherit' })

console.log(`To repeat this run: SEED=${env.SEED} npm run soak`)
run('pnpm --filter "./packages/*" --workspace-concurrency 1 run test --testTimeout 600000')
run('pnpm --filter dsh-side-assistant exec vitest run kill')
