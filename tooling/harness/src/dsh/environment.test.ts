import { delimiter, dirname, join } from 'node:path'
import { workspaceRoot } from '@side-assistant/release'
import { afterEach, expect, test, vi } from 'vitest'
import { dshEnvironment } from './environment.ts'

const environment = () => dshEnvironment('home', { url: 'model' })

afterEach(() => vi.unstubAllEnvs())

test("DSH finds our Node and the caller's programs, and none of the checkout's tools", () => {
  const neighbour = `${workspaceRoot}-tools`
  vi.stubEnv('PATH', [join(workspaceRoot, 'node_modules', '.bin'), './node_modules/.bin', neighbour].join(delimiter))
  expect(environment().PATH?.split(delimiter)).toEqual([dirname(process.execPath), neighbour])
})

test('of what package managers set, DSH keeps only what a user would have', () => {
  const launchers = ['npm_config_package', 'npm_lifecycle_event', 'pnpm_config_verify_deps_before_run', 'NODE_PATH']
  const users = ['npm_config_registry', 'PNPM_HOME']
  for (const name of [...launchers, ...users]) vi.stubEnv(name, 'set')
  expect([...launchers, ...users].filter((name) => name in environment())).toEqual(users)
})
