import { releasesUnderTest } from '@side-assistant/harness'
import { defineConfig } from 'vitest/config'

const onHosts = (await releasesUnderTest()).map((release) => ({
  test: { name: release, include: ['src/demo.test.ts'], env: { DSH_RELEASE: release }, testTimeout: 180_000 },
}))

export default defineConfig({
  test: {
    globalSetup: './src/global-setup.ts',
    fileParallelism: false,
    projects: [{ test: { name: 'alone', exclude: ['src/demo.test.ts', 'node_modules'] } }, ...onHosts],
  },
})
