import { RC8, releasesUnderTest } from '@side-assistant/harness'
import { defineConfig } from 'vitest/config'

/** Every journey runs on DSH 0.2. These touch an adapter for rc.8, and so run there too. */
const ALSO_ON_RC8 = [
  'attachments',
  'bad-luck',
  'briefing',
  'changed-files',
  'chats',
  'contract',
  'erase',
  'faults',
  'full-tools',
  'guards',
  'install',
  'kill',
  'model-choice',
  'promises',
  'record',
  'refusals',
  'refused-tools',
  'services',
  'smoke',
  'stored-home',
  'unload',

  'dock',
  'every-session',
  'main-draft',
  'panel',
  'panel-assistants',
  'panel-auxiliary',
  'panel-comfort',
  'panel-erasing',
  'panel-ways',
  'proxy',
  'quoting',
]

const journeysOf = (release: string) => (release === RC8 ? `src/journeys/{${ALSO_ON_RC8}}.test.ts` : 'src/**/*.test.ts')

export default defineConfig(async ({ mode }) => ({
  test: {
    globalSetup: 'src/journeys/global-setup.ts',
    // Each file runs a DSH and a browser of its own.
    maxWorkers: 2,
    projects: (await releasesUnderTest()).map((release) => ({
      test: {
        name: release,
        include: [mode === 'slow' ? 'src/**/*.slow.ts' : journeysOf(release)],
        env: { DSH_RELEASE: release },
        testTimeout: 90_000,
        hookTimeout: 120_000,
        expect: { poll: { timeout: 20_000, interval: 25 } },
      },
    })),
  },
}))
