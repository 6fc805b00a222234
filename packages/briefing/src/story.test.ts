import { delta, reply, running, step, tool, turn, user } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { brief, notesOn } from './index.ts'
import { bash, busy, runIn, runOf, sectionOf } from './testing.ts'

const question = 'What is it doing?'

test('a short session goes in whole, as notes', () => {
  const read =
    '<path>/work/shop/limits.ts</path>\n<type>file</type>\n<content>\n1: const depth = 64\n\n(End of file - total 1 lines)\n</content>'
  const run = runOf(
    turn(
      step(
        user('Fix the parser.'),
        reply('', 'Limits first.'),
        tool('read', { file_path: '/work/shop/limits.ts' }, read),
      ),
      step(
        bash('cd /work/shop && npm test | tail -3', 'FAIL /work/shop/lex.test.js\nTests: 1 failed, 1 total', {
          description: 'Run the tests',
        }),
      ),
      step(reply('Perfect! Escapes were dropped.\n\n- The lexer keeps them now.')),
    ),
  )
  expect(sectionOf(brief(run, { question }), 'steps').split('\n')).toEqual([
    'Step 1, user: Fix the parser.',
    'Step 1:',
    '- thought: Limits first.',
    '- read: limits.ts',
    '  > 1: const depth = 64',
    'Step 2: Run the tests',
    '- bash (test failed): npm test | tail -3',
    '  > FAIL lex.test.js',
    '  > Tests: 1 failed, 1 total',
    'Step 3: Escapes were dropped.',
    '  - The lexer keeps them now.',
  ])
})

test.each([
  ['D:\\代码\\shop', 'Set-Location "d:\\代码\\shop"; type D:\\代码\\shop\\a.txt', 'type a.txt'],
  ['D:\\code\\shop', 'cd /d/code/shop && cat D:/code/shop/a.txt', 'cat a.txt'],
  ['/work/shop', 'ls /work/shop /work/shop-old /mnt/work/shop/a', 'ls . /work/shop-old /mnt/work/shop/a'],
  ['/work/shop', 'cd /work/shop/api && ls', 'cd api && ls'],
])('in %s, %s reads as %s', (workspace, command, shown) => {
  const run = runIn(workspace, turn(step(tool('pwsh', { command }, ''))))
  expect(sectionOf(brief(run, { question }), 'steps')).toBe(`Step 1:\n- pwsh (exit 0): ${shown}`)
})

test('the user’s messages, answers and reasons outlast hundreds of steps', () => {
  const questions = [{ id: 'db', question: 'Which database?' }]
  const answer = JSON.stringify({ answers: [{ id: 'db', selected: ['SQLite'], custom: 'no ORM' }] })
  const run = runOf(
    turn(
      step(user('Build the shop. 不要动 migrations 目录。'), tool('ask_user_question', { questions }, answer)),
      step(
        tool('exit_plan_mode', { plan: '# Plan' }, 'The user chose to keep planning; their feedback: Skip the cart.', {
          isError: true,
        }),
      ),
      busy(400),
    ),
  )
  expect(sectionOf(brief(run, { question }), 'outline').split('\n').slice(1, 4)).toEqual([
    'Step 1, user: Build the shop. 不要动 migrations 目录。',
    'Step 1, user: Asked “Which database?”, answered: SQLite; no ORM',
    'Step 2, user: Rejected the plan: Skip the cart.',
  ])
})

test.each(['👍', '？？'])('a message of no more than %s is told', (mark) => {
  expect(brief(runOf(turn(step(user(mark)))), { question })).toContain(`Step 1, user: ${mark}\n`)
})

test('what the user pasted is cut before a sentence of theirs, wherever that stands', () => {
  const trace = (name: string) =>
    Array.from({ length: 400 }, (_, line) => `    at ${name} (src/app.js:${line}:7)`).join('\n')
  const message = `It crashes on start.\n${trace('boot')}\nthe second one came after I upgraded node\n${trace('serve')}\n修好以后别提交。`
  const briefing = brief(runOf(turn(step(user(message)), busy(200))), { question, maxChars: 6000 })
  for (const sentence of ['It crashes on start.', 'the second one came after I upgraded node', '修好以后别提交。']) {
    expect(briefing).toContain(sentence)
  }
  expect(briefing.split('(src/app.js').length).toBeLessThan(10)
})

test('when the user has said more than fits, the request, the rules and the latest stay, and the rest is counted', () => {
  const messageOf = (index: number) =>
    index === 40
      ? 'From now on, write the comments in French.'
      : `Now look at page ${index} and tell me what you make of its layout.`
  const turns = Array.from({ length: 600 }, (_, index) =>
    turn(step(user(messageOf(index)), reply(`Page ${index} is tidy.`))),
  )
  const briefing = brief(runOf(turns), { question })
  for (const kept of [messageOf(0), messageOf(40), messageOf(599), 'Page 599 is tidy.'])
    expect(briefing).toContain(kept)
  const shown = briefing.split(', user: ').length - 1
  expect(briefing).toContain(`Not shown: ${600 - shown} messages of the user`)
})

test('an old turn is told by the substance of its reply, and chapters are cut at turns and todos', () => {
  const todos = { kind: 'todos' as const, todos: [{ content: 'Port the cart', status: 'in_progress' as const }] }
  const long = `明白。\n\n## 总结\n\n价格现在以分为单位存储，旧数据已经迁移。\n\n${'其余都是细节。'.repeat(400)}`
  const run = runOf(
    turn(step(user('Go.')), busy(19), step(reply(long))),
    turn(step(user('On.')), busy(9), step(todos), busy(20)),
  )
  const outline = sectionOf(brief(run, { question }), 'outline')
  expect(outline.match(/^## .*/gm)).toEqual([
    '## Steps 1–21',
    '## Steps 22–31',
    '## Steps 32–42: began “Port the cart”',
  ])
  expect(outline).toContain('Step 21: ## 总结\n  价格现在以分为单位存储，旧数据已经迁移。')
})

test('of a long output the tally and the first error are kept, and of a long command both ends', () => {
  const noise = Array.from({ length: 300 }, (_, line) => `compiling crate number ${line} of the workspace`).join('\n')
  const script = `cat > notes.txt <<EOF\n${noise}\nEOF\ngit push --force`
  const output = `${noise}\n\u001b[31merror[E0432]: unresolved import\u001b[0m\n${noise}\n3 failed, 9 passed\n${noise}`
  const steps = sectionOf(brief(runOf(turn(busy(60), step(bash(script, output)))), { question }), 'steps')
  for (const kept of [
    'cat > notes.txt',
    'git push --force',
    '> error[E0432]: unresolved import',
    '> 3 failed, 9 passed',
  ]) {
    expect(steps).toContain(kept)
  }
})

test('an unfinished step keeps its newest thought', () => {
  const thought = `${'An early idea that led nowhere. '.repeat(2000)}So the lock is taken twi`
  const briefing = brief(runOf(turn(busy(60)), running(delta(thought, 'reasoning'))), { question })
  expect(briefing).toMatch(/Step 61 \(unfinished\):\n- thought: … An early.*So the lock is taken twi\n<\/steps>/)
})

test('a range is told in the detail that its room allows, with its own record', () => {
  const run = runOf(
    turn(busy(100), step(bash('git push', 'Everything up-to-date')), busy(100, 'Piece'), step(bash('rm a'))),
  )
  const [coarse = '', fine = ''] = [2000, 12_000].map((maxChars) => notesOn(run, { from: 90, to: 110, maxChars }))
  expect(coarse).toMatch(/^<outline>\n## Steps 90–/)
  expect(fine.match(/^Step \d+/gm)).toEqual(Array.from({ length: 21 }, (_, index) => `Step ${90 + index}`))
  for (const notes of [coarse, fine])
    expect(notes).toContain('Hard to take back:\n  step 101, push worked: git push\n</record>')
  expect(() => notesOn(run, { from: 300, maxChars: 2000 })).toThrow('There is no step 300: the session has 202')
})
