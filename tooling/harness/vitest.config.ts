import { defineConfig } from 'vitest/config'
import { releasesUnderTest } from './src/test-releases.ts'

const limits = { testTimeout: 60_000, hookTimeout: 60_000 }
const onHosts = (await releasesUnderTest()).map((release) => ({
  test: { name: release, include: ['src/dsh/dsh.test.ts'], env: { DSH_RELEASE: release }, ...limits },
}))

export default defineConfig({
  test: {
    globalSetup: './src/browser/setup.ts',
    fileParallelism: false,
    projects: [{ test: { name: 'alone', exclude: ['src/dsh/dsh.test.ts', 'node_modules'], ...limits } }, ...onHosts],
  },
})
