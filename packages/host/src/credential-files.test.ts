import { expect, test } from 'vitest'
import { isCredentialFile } from './credential-files.ts'

test.each([
  '/w/.env',
  '/w/api/.env.local',
  '/w/prod.env',
  '/w/.env~',
  '/w/.npmrc',
  '/w/certs/server.key',
  '/w/config/secrets.yml',
  '/w/.git/config',
  '/home/me/.ssh/work',
  '/home/me/.dsh/.credentials.yaml',
  'C:\\w\\.ENV',
  'C:\\w\\.env. ',
  'C:\\w\\.env::$DATA',
  'C:\\Users\\me\\.aws\\config',
])('%s holds credentials', (path) => expect(isCredentialFile(path)).toBe(true))

test.each([
  '/w/.env.example',
  '/w/src/env.ts',
  '/w/src/credentials.ts',
  '/w/.env/lib/site.py',
  '/w/id_rsa.pub',
  'C:\\w\\a.txt',
])('%s does not', (path) => expect(isCredentialFile(path)).toBe(false))
