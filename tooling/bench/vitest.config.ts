import { releasesUnderTest } from '@side-assistant/harness'
import { defineConfig } from 'vitest/config'

const projects = (await releasesUnderTest()).map((release) => ({
  test: { name: release, env: { DSH_RELEASE: release }, testTimeout: 60_000 },
}))

export default defineConfig({ test: { fileParallelism: false, projects } })
