import { rm } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { execa } from 'execa'
import { pack, publicPackages, workspaceRoot } from './pack.ts'

const outDir = join(workspaceRoot, 'dist')
await rm(outDir, { recursive: true, force: true })
for (const entry of await publicPackages()) {
  const tarball = await pack(entry, outDir)
  const lint = await execa('publint', ['--strict', tarball], { reject: false, all: true })
  console.log(relative(workspaceRoot, tarball))
  if (lint.failed) {
    console.error(lint.all || lint.message)
    process.exitCode = 1
  }
}
