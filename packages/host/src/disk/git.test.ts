import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { openGit } from './git.ts'
import { COMMIT, openWorkspace } from './testing.ts'

vi.setConfig({ testTimeout: 60_000 })

const FINGERPRINT = `find .git -printf '%p %s %T@ %i\\n' | sort`
const RAN = 'cat "$SCRATCH/ran" 2>/dev/null | sort -u; rm -f "$SCRATCH/ran"'

/** Each program that git can be made to start notes its name. Files dated ahead of the index are racy. */
const WITH_PROGRAMS = `
  git init -q; git init -q sub
  printf '%s\\n' '*.f filter=a=b.c' '*.p filter=long' '*.t diff=conv' > .gitattributes
  echo '*.f filter=own' > sub/.gitattributes
  printf 1 | tee a.f b.f a.p a.t a.x sub/a.f
  touch -d tomorrow a.f b.f a.p sub/a.f
  (cd sub; ${COMMIT}); ${COMMIT}
  note() { echo "echo $1 >> $SCRATCH/ran; $2"; }
  git config filter.a=b.c.clean "$(note clean cat)"
  git config filter.a=b.c.smudge "$(note smudge cat)"
  git config filter.a=b.c.required true
  git config filter.long.process "$(note process 'head -c1 >/dev/null; exit 0')"
  git config diff.conv.textconv "$(note textconv cat)"
  git config diff.external "$(note external true)"
  git config core.fsmonitor "$(note fsmonitor false)"
  git -C sub config filter.own.clean "$(note submodule cat)"
  { echo '#!/bin/sh'; note hook true; } > .git/hooks/post-index-change; chmod +x .git/hooks/post-index-change`

/** Puts a git on the path that does not know this variable, as an older release would not. */
function forget(variable: string, { sh, scratch }: ReturnType<typeof openWorkspace>): void {
  sh(`cd "$SCRATCH"; mkdir bin
    printf '#!/bin/sh\\nunset ${variable}; exec %s "$@"' "$(command -v git)" > bin/git; chmod +x bin/git`)
  vi.stubEnv('PATH', `${join(scratch, 'bin')}:${process.env.PATH}`)
}

test('no program of the repository runs, and nothing in .git is touched', async () => {
  const { startTurn, step, since, sh } = openWorkspace(WITH_PROGRAMS)
  const before = sh(FINGERPRINT)
  const start = await startTurn()
  await step('printf 2 | tee b.f a.t a.x')
  expect(await since(start)).toEqual({
    'modified b.f': 'filtered',
    'modified a.t': ['1', '2'],
    'modified a.x': ['1', '2'],
  })
  expect([sh(RAN), sh(FINGERPRINT)]).toEqual(['', before])

  sh('git status || true; git config --unset filter.long.process; git status; git diff; git diff --no-ext-diff')
  sh('git checkout b.f')
  const programs = ['clean', 'external', 'fsmonitor', 'hook', 'process', 'smudge', 'submodule', 'textconv']
  expect(sh(RAN).trim().split('\n')).toEqual(programs)
})

test('a command that would refresh the index does not, and one that writes it starts no hook', async () => {
  const { sh, scratch } = openWorkspace(WITH_PROGRAMS)
  const git = await openGit(join(scratch, 'root'))
  const before = sh(FINGERPRINT)
  await git?.run(['status', '--ignore-submodules=all'])
  expect(sh(FINGERPRINT)).toBe(before)
  await git?.run(['update-index', '--force-write-index'])
  expect(sh(FINGERPRINT)).not.toBe(before)
  expect(sh(RAN)).toBe('')
})

test('a git that is too old to have its filters turned off is not used', async () => {
  const workspace = openWorkspace(WITH_PROGRAMS)
  forget('GIT_CONFIG_COUNT', workspace)
  const start = await workspace.startTurn()
  await workspace.step('printf 2 > b.f')
  expect([await workspace.since(start), workspace.sh(RAN)]).toEqual([{ 'modified b.f': ['1', '2'] }, ''])
})

test('it answers while the user holds the index lock, whatever repository the environment names', async () => {
  const { startTurn, step, since, scratch } = openWorkspace(
    `git init -q; printf 1 > a; echo b > .gitignore; ${COMMIT}; touch .git/index.lock`,
  )
  vi.stubEnv('GIT_DIR', scratch)
  const start = await startTurn()
  await step('printf 2 | tee a b')
  expect(await since(start)).toEqual({ 'modified a': ['1', '2'] })
})

test.each(['current', 'older'])('a blob that a partial clone lacks is not fetched (%s git)', async (release) => {
  const workspace = openWorkspace(`
    git init -q ../origin
    (cd ../origin; git config uploadpack.allowFilter true; printf 1 > a; ${COMMIT})
    git clone -q --filter=blob:none "file://$SCRATCH/origin" .
    git config remote.origin.uploadpack "echo fetch >> $SCRATCH/ran; git-upload-pack"
    touch -d yesterday a; git status
    for pack in .git/objects/pack/*.idx; do
      if git verify-pack -v $pack | grep -q ' blob '; then rm -f \${pack%idx}*; fi
    done`)
  const { sh, startTurn, step, since } = workspace
  if (release === 'older') forget('GIT_NO_LAZY_FETCH', workspace)
  const start = await startTurn()
  await step('printf 2 > a')
  expect([await since(start), sh(RAN)]).toEqual([{ 'modified a': 'not-kept' }, ''])
  sh('git cat-file blob HEAD:a')
  expect(sh(RAN)).toBe('fetch\n')
})
