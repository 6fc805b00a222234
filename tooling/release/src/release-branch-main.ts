import { join } from 'node:path'
import { workspaceRoot } from './pack.ts'
import { writeReleaseBranch } from './release-branch.ts'

const commit = await writeReleaseBranch(join(workspaceRoot, 'dist', 'dsh-side-assistant.tgz'), workspaceRoot)
console.log(`The branch "release" is at ${commit}. To publish it: git push origin release`)
