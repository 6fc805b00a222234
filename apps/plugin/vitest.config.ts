import { defineConfig } from 'vitest/config'

/** These run twice: on DSH as it is installed, and under the simulation of later releases. */
const IN_BOTH_SHAPES = [
  'promises',
  'briefing',
  'full-tools',
  'erase',
  'attachments',
  'panel',
  'panel-assistants',
  'panel-auxiliary',
  'panel-ways',
  'proxy',
  'unload',
]

const project = (name: string, include: string[]) => ({
  test: {
    name,
    include,
    provide: { simulated: name === 'simulation' },
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
})

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: 'src/journeys/global-setup.ts',
    // Each file runs a DSH and a browser of its own.
    maxWorkers: 2,
    projects:
      mode === 'slow'
        ? [project('slow', ['src/**/*.slow.ts'])]
        : [
            project('installed', ['src/**/*.test.ts']),
            project('simulation', [`src/journeys/{${IN_BOTH_SHAPES}}.test.ts`]),
          ],
  },
}))
