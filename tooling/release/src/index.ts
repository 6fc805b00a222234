export { type PublicPackage, pack, publicPackages, workspaceRoot } from './pack.ts'
