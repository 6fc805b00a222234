import { foldTimeline } from '@side-assistant/progress'
import { reply, step, tool, turn, user } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { createRecall, HIT_KINDS, type SearchOptions } from './index.ts'

const recall = createRecall(
  foldTimeline(
    turn(
      step(user('Feed the otter.')),
      step(reply('The otter is fed.')),
      step(reply('', 'An otter eats fish.')),
      step(tool('bash', { command: 'feed otter' }, 'done')),
      step(tool('bash', { command: 'ls' }, 'otter')),
      step(user('The otter woke up.', { human: false, source: 'subagent-report' })),
      step(tool('ask_user_question', { questions: [] }, 'The small otter')),
      step(user('The big otter', { human: false, source: 'user-question-reply' })),
    ),
  ),
)
const stepsOf = (options: SearchOptions) =>
  recall
    .search('otter', options)
    .map((hit) => hit.step)
    .sort()

test('a hit tells its kind, and an answer to a question is the user’s', () => {
  const hits = recall.search('otter').sort((a, b) => a.step - b.step)
  expect(hits.map(({ kind }) => kind)).toEqual([...HIT_KINDS, 'user', 'user'])
})

test.each<[SearchOptions, number[]]>([
  [{ kinds: ['user'] }, [1, 7, 8]],
  [{ kinds: ['call', 'notice'] }, [4, 6]],
  [{ from: 2, to: 4 }, [2, 3, 4]],
  [{ to: 1 }, [1]],
  [{ from: 7, to: 99, kinds: ['user', 'reply'] }, [7, 8]],
  [{ from: 99 }, []],
])('%j searches steps %j', (options, steps) => {
  expect(stepsOf(options)).toEqual(steps)
})

test('better hits outside the range or of another kind take no places', () => {
  const better = Array.from({ length: 900 }, () => step(reply('otter pond')))
  const crowded = createRecall(foldTimeline(turn(step(user('otter')), better)))
  expect(crowded.search('otter pond', { to: 1 })).toHaveLength(1)
  expect(crowded.search('otter pond', { kinds: ['user'] })).toHaveLength(1)
})

test.each<[object, string]>([
  [{ from: 0 }, 'from must be a whole number of at least 1, not 0'],
  [{ to: 1.5 }, 'to must be a whole number of at least 1, not 1.5'],
  [{ from: 3, to: 2 }, 'from (3) must not be after to (2)'],
  [{ kinds: ['tool'] }, 'kinds must list one or more of user, reply, thought, call, result, notice, not ["tool"]'],
  [{ kinds: [] }, 'not []'],
  [{ kinds: 'user' }, 'not "user"'],
])('%j is refused with its cause, whatever the query', (options, message) => {
  expect(() => recall.search('', options)).toThrow(RangeError)
  expect(() => recall.search('', options)).toThrow(message)
})

test('an excerpt runs on into the rest of its step, but not into a kind that was left out', () => {
  const one = createRecall(foldTimeline(turn(step(reply('Feeding the otter.'), tool('bash', {}, 'no fish')))))
  expect(one.search('otter')[0]?.excerpt).toContain('no fish')
  expect(one.search('otter', { kinds: ['reply'] })[0]?.excerpt).toBe('Agent: Feeding the otter.')
})

test('half an emoji reaches neither an excerpt nor a page', () => {
  const broken = createRecall(foldTimeline(turn(step(tool('bash', {}, 'otter \ud83d pond')))))
  expect(broken.search('otter')[0]?.excerpt).toContain('otter \ufffd pond')
  expect(broken.read(1).text).toContain('otter \ufffd pond')
})
