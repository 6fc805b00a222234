import { expect, test } from 'vitest'
import { detaches, onlyReads, pathsRead } from './index.ts'

const reads = (name: string, command: string) => onlyReads({ name, command, folder: '.' })

test.each([
  'ls -la src/*.ts',
  'cd api && git status --short; git log --oneline -5 | head -3',
  'grep -rn "a => (b|c)" src 2>/dev/null | sort | uniq -c',
  "sed -n '10,20p' a.txt",
  'cat ~/a.txt 2>&1 | wc -l',
  'node --version',
])('bash only reads: %s', (command) => expect(reads('bash', command)).toBe(true))

test.each([
  '',
  'rm a',
  'npm test',
  'ls; touch a',
  'echo x > a',
  '{ ls; } >> a',
  'ls >& a',
  'cat <<END\n$(rm a)\nEND',
  'echo "$(rm a)"',
  'echo `rm a`',
  'cat <(rm a)',
  'for f in $(rm a); do ls; done',
  'ls; [[ $(rm a) ]]',
  'ls | tee a',
  'ls | xargs rm',
  'sed -n -i 1p a',
  "sed -n 'w b' a",
  'sort -o a a',
  'uniq a b',
  'awk \'{ print > "a" }\' b',
  'find . -delete',
  'find . -fprint a',
  'git diff --output=a',
  'git branch topic',
  'GIT_EXTERNAL_DIFF=rm git diff',
  'env GIT_EXTERNAL_DIFF=rm git diff',
  './ls',
  'npx ls',
  'deploy --help',
  'tail -f a &',
  'ls "',
])('bash may write: %s', (command) => expect(reads('bash', command)).toBe(false))

test.each([
  ['Get-ChildItem C:\\work -Recurse | Select-Object -First 5', true],
  ["git status 2>&1; Select-String 'a(b)' a.txt", true],
  ['Get-Content a > b', false],
  ['Get-Content a | Out-File b', false],
  ['gci | % Delete', false],
  ['echo "$(Remove-Item a)"', false],
  ["[IO.File]::WriteAllText('a', 'b')", false],
  ['Set-Content a b', false],
])('PowerShell: %s', (command, expected) => expect(reads('pwsh', command)).toBe(expected))

test.each([
  ['bash', 'nohup npm start > log 2>&1 &', true],
  ['bash', "sh -c 'npm start &'", true],
  ['bash', 'docker compose up -d', true],
  ['pwsh', 'Start-Process node server.js', true],
  ['bash', 'make a & make b & wait', false],
  ['bash', 'npm start 2>&1 && echo "a & b"', false],
  ['pwsh', 'Start-Process node -Wait', false],
])('%s leaves a process behind: %s', (name, command, expected) =>
  expect(detaches({ name, command, folder: '.' })).toBe(expected),
)

test.each([
  ['bash', 'cd api && cat ../.env', true],
  ['bash', 'find . -name .env | xargs cat', true],
  ['bash', 'sort < .env', true],
  ['bash', 'echo "$(cat .env)"', true],
  ['bash', 'for f in .env; do cat $f; done', true],
  ['bash', 'git show HEAD:.env', true],
  ['bash', `python -c "print(open('.env').read())"`, true],
  ['pwsh', 'Get-Content -Path .\\.env', true],
  ['bash', 'ls -l .env; git check-ignore .env; grep .env .gitignore', false],
  ['bash', 'grep -r KEY . --exclude=.env', false],
  ['pwsh', 'Test-Path .env', false],
])('%s reads .env: %s', (name, command, expected) =>
  expect(pathsRead({ name, command, folder: '.' }, '/w').includes('.env')).toBe(expected),
)
