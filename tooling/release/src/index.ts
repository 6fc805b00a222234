export { type PublicPackage, pack, publicPackages, workspaceRoot } from './pack.ts'
export { writeReleaseBranch } from './release-branch.ts'
