import { execFileSync } from 'node:child_process'
import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { post, type Reply, sideChat } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { boxOf, openPanel, type Panel, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

/** A real model takes seconds to answer, in which the last step's snapshot is taken. */
const call = (name: string, args: object): Reply => ({ headersAfter: 1000, tools: [{ name, args }] })
const bash = (command: string) => call('bash', { command, description: 'Run it' })

const FILES = {
  Makefile: 'test:\n\t@true\n',
  'src/a.js': 'one\ntwo\nthree\n',
  'old.txt': 'old\n',
  'gone.txt': 'gone\n',
}

/** A repository in which the user has changed `src/a.js` and written `notes.txt`. */
async function project(preset?: string) {
  const main = await stage.dsh.createSession({ files: FILES, preset })
  const commit = 'git -c user.name=a -c user.email=a@example.com commit -qm start'
  const script = `git init -q; git add -A; ${commit}; echo mine | tee -a src/a.js notes.txt`
  execFileSync('sh', ['-ec', script], { cwd: main.cwd })
  await main.setPermission('danger-full-access')
  stage.model.script(main.id, { headersAfter: 1000, text: 'Ready.' })
  await main.run('Tidy the project')
  return main
}

function sheetIn({ region }: Panel) {
  const sheet = region.getByRole('region', { name: 'Changed files' })
  return {
    sheet,
    rows: () => sheet.locator('.sa-entry-main').allTextContents(),
    changedLines: () => sheet.locator('del, ins').allTextContents(),
  }
}

test('what the shell changed shows for the time away, the last turn and the run, and the model is told the same', async () => {
  const panel = await openPanel(stage, await project())
  const { main, page } = panel
  await panel.ask('Hello.')
  stage.model.script(main.id, bash('sed -i s/two/2/ src/a.js'), 'Edited.')
  await main.run('Watched.')
  await panel.region.getByText('1 file changed; no test, build or lint command seen.').waitFor()
  await page.waitForFunction(() => Object.values(localStorage).some((look) => look.includes('"steps":3')))
  await panel.collapse()
  stage.model.script(main.id, bash('rm gone.txt; mv old.txt new.txt'), 'Tidied.', bash('echo hi > made.txt'), 'Made.')
  await main.run('Unwatched.')
  await main.run('Unwatched too.')
  await panel.opener.click()
  await panel.item(/Hello/).click()
  await panel.button(/^Away 4 steps · 3 files changed · 1 action/).click()

  const { sheet, rows, changedLines } = sheetIn(panel)
  const away = ['gone.txt deleted', 'made.txt added', 'old.txt → new.txt moved']
  await expect.poll(rows).toEqual(away)
  await panel.button('Last turn').click()
  await expect.poll(rows).toEqual(['made.txt added'])
  await panel.button('Whole run').click()
  await expect.poll(rows).toEqual([...away, 'src/a.js modified'])
  await sheet.getByText('src/a.js').click()
  await expect.poll(changedLines).toEqual(['- two', '+ 2'])
  expect(await violations(page)).toEqual([])

  await panel.button('Back to the chat').click()
  await panel.log.getByText('Side answer.').waitFor()
  await panel.ask('What changed?')
  expect(stage.model.requests('side').at(-1)?.text).toContain(
    '(on disk) deleted gone.txt; added made.txt; moved old.txt to new.txt; modified src/a.js\n',
  )
})

test('“no file changed since” is said only while it is true, and not after a restart', async () => {
  const panel = await openPanel(stage, await project())
  const { main } = panel
  stage.model.script(main.id, bash('make test'), bash('touch src/a.js'), 'They pass.')
  await main.run('Test.')
  await panel.region.getByText('Tests last passed at step 2; no file changed since, ignored files aside.').waitFor()
  writeFileSync(join(main.cwd, 'old.txt'), 'by the user')
  await panel.region.getByText('Tests last passed at step 2; 1 file changed since.').waitFor()

  stage.model.script(main.id, bash('make test'), 'They pass.')
  await main.run('Again.')
  await panel.region.getByText(/step 5; no file changed since/).waitFor()
  await panel.page.goto('about:blank')
  await stage.dsh.stop()
  await stage.dsh.restart()
  await sideChat(stage.dsh, main).ask('Proven?')
  expect(stage.model.requests('side').at(-1)?.text).toMatch(
    /passed at step 5: [^\n]*not known if files changed since.*commit of that time[^\n]*modified old.txt/s,
  )
})

test('nor is it said after a change that git would not list', async () => {
  const main = await project()
  async function afterTests(command: string) {
    stage.model.script(main.id, bash('make test'), bash(command), 'They pass.')
    await main.run('Test.')
    const { changedSince, isComplete } = (await post(stage.dsh, 'evidence', { session: main.id })).work?.checks[0] ?? {}
    return { changedSince, isComplete }
  }
  const git = 'git update-index --assume-unchanged old.txt; git update-index --skip-worktree gone.txt'
  execFileSync('sh', ['-ec', `${git}; echo x > .env; echo .env > .git/info/exclude`], { cwd: main.cwd })
  expect(await afterTests('echo x | tee old.txt gone.txt; chmod +x Makefile; rm .git/info/exclude')).toMatchObject({
    changedSince: ['Makefile', 'gone.txt', 'old.txt'],
  })
  expect(await afterTests('cat old.txt')).toEqual({ changedSince: [], isComplete: true })
  symlinkSync((await stage.dsh.createSession()).cwd, join(main.cwd, 'shared'))
  expect(await afterTests('echo x > shared/a.txt')).toEqual({ changedSince: [], isComplete: false })
})

test('what a subagent wrote is changed since the tests', async () => {
  const main = await project()
  const task = { description: 'Write', prompt: 'Write the report.', run_in_background: false }
  stage.model.script(main.id, bash('make test'), call('subagent', task), 'Done.')
  stage.model.script(
    ({ sessionId, side, tools }) => !side && sessionId !== main.id && tools.length > 0,
    bash('echo x > report.md'),
  )
  await main.run('Delegate.')
  await expect.poll(() => existsSync(join(main.cwd, 'report.md'))).toBe(true)
  await main.idle()
  await sideChat(stage.dsh, main).ask('Proven?')
  expect(stage.model.requests('side').at(-1)?.text).toMatch(
    /files changed since: 1\)\n.*\(on disk\) added report.md\n/s,
  )
})

test('in Code Mode a rewrite shows its deleted lines, and an identical write is no change', async () => {
  const panel = await openPanel(stage, await project('code'))
  const rewrite = (file_path: string, content: string) =>
    `await tools.read(${JSON.stringify({ file_path })}); await tools.write(${JSON.stringify({ file_path, content })});`
  const code = rewrite('src/../src/a.js', 'one\nmine\n') + rewrite('old.txt', 'old\n')
  stage.model.script(panel.main.id, call('run_code', { code, description: 'Rewrite' }), 'Rewritten.')
  await panel.main.run('Rewrite.')
  await panel.button('Run').click()
  const { sheet, rows, changedLines } = sheetIn(panel)
  await expect.poll(rows).toEqual(['src/a.js modified · step 2'])
  await sheet.getByText('src/a.js').click()
  await expect.poll(changedLines).toEqual(['- two', '- three'])
})

test('what happened to a file is said after its path, though that wraps', async () => {
  const panel = await openPanel(stage, await project())
  stage.model.script(panel.main.id, bash(`mv old.txt ${'long-name-'.repeat(24)}.txt`))
  await panel.main.run('Rename.')
  await panel.button('Run').click()
  const row = sheetIn(panel).sheet.locator('.sa-entry-main')
  const [path, kind] = [await boxOf(row.locator('code')), await boxOf(row.getByText('moved'))]
  expect(kind.bottom).toBeGreaterThan(path.bottom - kind.height / 4)
})
