import { expect, test } from 'vitest'
import { accessOf, listPermissions } from './permissions.ts'
import type { Context } from './types.ts'

const PRESETS: Record<string, object> = {
  'workspace-write': { sandbox: 'workspace-write', approval: 'ask' },
  auto: { sandbox: 'danger-full-access', approval: 'ask' },
}

test('the access that comes with DSH’s reviewer is neither offered nor copied', async () => {
  const events = [
    { type: 'permission/preset', data: { preset: 'auto' } },
    { type: 'sandbox/mode', data: { mode: 'danger-full-access' } },
    { type: 'approval/policy', data: { policy: 'ask' } },
  ]
  const services: Record<string, object> = {
    sessions: new Map([['main', { header: {}, events }]]),
    permissionPresets: {
      names: Object.keys(PRESETS),
      defaultPreset: 'workspace-write',
      resolve: (id: string) => PRESETS[id],
    },
  }
  const ctx = { get: (name: string) => services[name] } as unknown as Context
  expect(listPermissions(ctx).map(({ id }) => id)).toEqual(['workspace-write'])
  expect((await accessOf(ctx, 'main')).permission).toEqual({ id: 'workspace-write', ...PRESETS['workspace-write'] })
})
