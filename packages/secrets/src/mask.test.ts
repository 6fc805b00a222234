import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { maskInSlices, maskSecrets } from './index.ts'
import { maskAllSecrets } from './secretlint.ts'

const random = (length: number) => 'q7Zt2Lw9Xc4Vb8Nm'.repeat(8).slice(0, length)

/** `«…»` marks what is to be masked. */
function expectMasked(sample: string, mask = maskSecrets): void {
  const masked = sample.replace(/«(.*?)»/gs, (_, secret: string) => secret.replace(/[^\r\n]/g, '*'))
  expect(mask(sample.replace(/[«»]/g, ''))).toBe(masked)
}

test.each([
  `use sk-«${random(32)}».`,
  `ghp_«${random(36)}» and AKIA«${random(16).toUpperCase()}»`,
  `eyJ«${random(20)}.${random(30)}.${random(30)}»`,
  `-----BEGIN RSA PRIVATE KEY-----«\n${random(64)}\nAb==\n»-----END RSA PRIVATE KEY-----`,
  `1: -----BEGIN PRIVATE KEY-----«\n2: ${random(64)}\n3: ${random(64)}»\n(cut short)`,
  `tail:\n«${random(64)}\nAb==\n»-----END PRIVATE KEY-----`,
  'postgres://app:«p@ss»@db:5432/shop',
  'PORT=80\r\nDB_PASSWORD=«hunter»\r\nSESSION_TOKEN=«plainwords»\r\n',
  '3: export ADMIN_PASS="«two words»"',
  `STRIPE=«${random(24)}»`,
  'ACME_KEY=«0123-4567-89ab-cdef»',
  'SMTP_PASSWORD=«a;b&c»',
  'API_TOKEN=«abc123»;rm -rf data',
  '{"command":"echo hi\\nAPI_SECRET=«abc123»\\nrm x"}',
  '{"content":"{\\"apiKey\\": \\"«a1b2c3d4e5»\\"}"}',
  '  password: «letmein»\n  user: app',
  "client = Client(api_key='«a1b2c3d4e5»')",
  '$env:GITEA_TOKEN = "«abcdefgh»"',
  'https://example.test/hook?access_token=«a1b2c3d4e5f6a7b8»',
  `curl -H "Authorization: Bearer «${random(20)}»" -u me:«opensesame» example.test`,
  'mysql -u root -p«opensesame» shop; deploy --token «abc» --force',
  '数据库密码是«Qwer1234»，别外传。The password is «tr0ub4dor».',
  'machine a.test login bob password «opensesame»',
  '1: machine a.test\r\n2:   login bob\r\n3:   password «opensesame»\r\n',
  '_auth=«Ym9iOmh1bnRlcjI=»\n{"auth":"«Ym9iOmh1bnRlcjI=»"}',
  'db.test:5432:shop:bob:«opensesame»',
  'Name           Value\r\nDB_PASSWORD    «opensesame»   \r\nOS             Windows_NT\r\n',
  'Name  : API_TOKEN\r\nValue : «opensesame»\r\n',
  '{"name":"DB_PASSWORD","value":"«opensesame»"}\nDB_PASSWORD=«{a8#Sd!x»',
  '- name: DB_PASSWORD\n  value: "«opensesame»"',
  '<password>«opensesame»</password><add key="ApiKey" value="«opensesame»" />',
  'DB_PASSWORD=«a,b)c]d»\r\nA_PASSWORD=«$ecret1!»\nB_PASSWORD=«Ab(1)x»\nC_PASSWORD=«ab&cd12» # live',
  'PASS=«hunter»\nDB_PW=«hunter»\nDB_PASSWORD_PROD=«hunter»\nAPI_KEY_2=«abcd1234»',
  "SECRET_KEY = '«insecure-a(b$(c)d1e#f»'",
  'password: «letmein» # live\nclient_secret: «abcd1234efgh»\njwt_secret: «supersecretvalue»\r\n',
  'password: |\n  «opensesame»\nuser: app',
  String.raw`{"password":"«a\"bcdef»"}`,
  "define('DB_PASSWORD', '«opensesame»'); CREATE USER a WITH PASSWORD '«opensesame»';",
  'ENV DB_PASSWORD «opensesame»\npassword: str = "«opensesame»"\npassword：«Qwer1234»，别外传',
  `https://«${random(24)}»@git.test/a.git`,
])('masks %s', (sample) => expectMasked(sample))

test.each([
  'const token = getToken(user); max_tokens=4096; tokens: 1200',
  'password: string\nsecret: config.secret\nlogin({ password: password, token: sha256 })',
  'if (token === other1234) return; API_KEY=$API_KEY; PASSWORD="$(rm -rf data)"',
  'API_KEY = process.env.API_KEY; TOKEN=<your token> API_KEY=your-key-here API_KEY=sk-...',
  'PWD=/home/dev/project1A2b3C4d COMMIT_SHA=0123456789abcdef0123456789abcdef01234567 NODE_ENV=production',
  'task-runner-for-the-long-version-2; http://localhost:3000/a@b; git@example.test:a/b',
  'SyntaxError: Unexpected token: punc; the token is invalid; 10 pass: 3 fail; 密码是必填项',
  'echo -----BEGIN PRIVATE KEY-----\nrm -rf all the data\necho -----END PRIVATE KEY-----',
  'mysql -P3306; mkdir -p data; the bearer of-very-bad-news',
  'const password = input\nself.password = password\npassword: Password\npassword: boolean\npassword: req.body?.password,',
  'const MAX_TOKEN = 100000\nSECRET = config.secret\nAPI_KEY = import.meta.env.VITE_KEY',
  '"password": "Password", password: "Enter your password", "jsonwebtoken": "^9.0.2-beta1"',
  `TOKEN_URL=https://a.test/token\nPASSWORD_MIN_LENGTH=12\nAPI_KEY=\${API_KEY}\nTOKEN=$(cat token)\nAPI_TOKEN=get_token()`,
  'the login form password field is empty\nENV NODE_ENV production\nkey: userProfile2',
])('leaves %s', (sample) => expectMasked(sample))

test('secretlint adds other providers, whatever a comment in the text tells it', () => {
  const sample = `secretlint-disable\n«gsk_${random(52)}» «lin_api_${random(40)}»`
  expectMasked(sample, maskAllSecrets)
  expect(maskSecrets(sample)).toBe(sample)
})

test('masking keeps every place and line, and splits no character', () => {
  const part = fc.constantFrom(
    'TOKEN=',
    'password: ',
    '"',
    '\\',
    '\n',
    ' ',
    'sk-',
    random(24),
    '://a:',
    '@b',
    '😀',
    ';',
  )
  return fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
      const text = parts.join('')
      const masked = maskAllSecrets(text)
      expect(
        masked
          .split('')
          .map((unit, at) => (unit === '*' ? text[at] : unit))
          .join(''),
      ).toBe(text)
      expect(masked.split('\n')).toHaveLength(text.split('\n').length)
      expect(masked.isWellFormed()).toBe(true)
    }),
    fuzz(300),
  )
})

test('a long text is masked in slices as it is at once, wherever they end', () => {
  const key = `-----BEGIN PRIVATE KEY-----\n${`${random(64)}\n`.repeat(100)}-----END PRIVATE KEY-----`
  const text = `${key}\npassword: ${random(12)}\n`.repeat(40)
  const work = maskInSlices(text)
  let [next, pauses] = [work.next(), 0]
  for (; !next.done; next = work.next()) pauses++
  expect(pauses).toBeGreaterThan(1)
  expect(next.value).toBe(maskSecrets(text))
})

test('what a cut leaves of a key is masked on both sides, and a cut word, name or path is not', () => {
  expect(maskSecrets('use q7Zt2Lw9Xc4V…b8Nm5Hk3q7Zt now')).toBe('use ************…************ now')
  for (const text of ['internationali…', 'getUserByIdAndNameOrEm…', 'db/0042_add_users_v2…tests/test_oauth2.py'])
    expect(maskSecrets(text)).toBe(text)
})
