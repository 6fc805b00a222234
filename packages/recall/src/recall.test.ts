import { fuzz } from '@side-assistant/fuzz'
import { applyRecord, createTimeline, foldTimeline } from '@side-assistant/progress'
import { decodeEvent } from '@side-assistant/records'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRecall } from './index.ts'

interface Script {
  prompt?: string
  source?: string
  reasoning?: string
  answer?: string
  input?: object
  output?: string
}

const text = (value: string) => [{ type: 'text', text: value }]

/** One turn of one step. */
function recordsOf(
  { prompt = 'Go on.', source = 'user', reasoning = '', answer = '', input = {}, output }: Script,
  turn = 1,
) {
  const result = { role: 'tool', source: { callId: 'c' }, toolCallId: 'c', content: text(output ?? '') }
  const events: [string, object][] = [
    ['turn/start', {}],
    ['step/start', {}],
    ['user/message', { role: 'user', content: text(prompt), source: { kind: source } }],
    ['assistant/message', { message: { content: [{ type: 'reasoning', text: reasoning }, ...text(answer)] } }],
    ['tool/call', { callId: 'c', name: 'bash', arguments: JSON.stringify(input) }],
    ['tool/result', { message: result }],
    ['step/end', {}],
    ['turn/end', { reason: { kind: 'completed' } }],
  ]
  return events.flatMap(([type, data]) => decodeEvent({ type, data: { turn, step: 1, ...data } }))
}

const recallOf = (...scripts: Script[]) =>
  createRecall(foldTimeline(scripts.flatMap((it, at) => recordsOf(it, at + 1))))

describe('search', () => {
  const recall = recallOf(
    { prompt: 'Please keep the changelog in French.' },
    { reasoning: 'The watcher leaks descriptors when folders are renamed.' },
    { answer: '连接池的上限已经改成了三十二，因为压测时数据库先撑不住。' },
    { input: { command: 'cd src\nnode scripts/rotate-keys.mjs' } },
    { output: 'src/auth/sessionToken.ts(12,5): error TS2345: wrong argument\nsrc/token/auth.ts is fine' },
    { output: 'connect ECONNREFUSED 127.0.0.1:5432, with pg 8.11.3' },
    { output: 'The checkout service has a timeout of 45 s.\nThe checkout service uses port 7431.' },
  )

  test.each([
    ['Which language did I want for the changelog?', 1],
    ['why was the watcher leaking', 2],
    ['连接池上限是多少？', 3],
    ['池的上', 3],
    ['what is the connection pool limit?', 3],
    ['node rotate-keys.mjs', 4],
    ['auth/sessionToken.ts', 5],
    ['session token', 5],
    ['ts2345', 5],
    ['ＥＣＯＮＮＲＥＦＵＳＥＤ 是哪一步出现的', 6],
    ['8.11.3', 6],
  ])('%j finds step %i first', (query, step) => {
    expect(recall.search(query)[0]?.step).toBe(step)
  })

  test('a Chinese question finds the English sentence that it asks about', () => {
    expect(recall.search('checkout 服务用的是哪个端口？')[0]?.excerpt).toMatch(/^The checkout service uses port 7431/)
  })

  test.each(['', '???', 'What is the agent working on?', 'agent 正在干什么？', 'agent 正在进行什么工作？', 'zeppelin'])(
    '%j finds nothing',
    (query) => {
      expect(recall.search(query)).toEqual([])
    },
  )

  test('a sentence with every term beats a step that has them in different lines', () => {
    const lookAlike = { output: 'billing port in staging: 1111\nsearch port in production: 2222' }
    const hits = recallOf({ output: 'billing port in production: 3333' }, lookAlike, lookAlike)
    expect([...new Set(hits.search('billing port in production').map(({ step }) => step))]).toEqual([1, 3, 2])
  })

  test('a name in a Chinese question outweighs Chinese look-alikes', () => {
    const lookAlikes = ['库存', '网关'].map((name) => ({ answer: `${name}的数据迁移改动了 20 行。` }))
    const hits = recallOf({ answer: 'The mailer migration changed 77 rows.' }, ...lookAlikes)
    expect(hits.search('mailer 迁移改动了多少行？')[0]?.step).toBe(1)
  })

  test.each([
    ['网关用的是哪个端口？', 'The gateway listens on port 8080.'],
    ['why did it roll back?', '迁移已经回滚。'],
    ['which agent?', 'The billing agent is idle.'],
    ['删了啥？', 'I deleted the lockfile.'],
  ])('%j finds %j', (query, answer) => {
    expect(recallOf({ answer }, { answer: 'Nothing else.' }).search(query)[0]?.excerpt).toContain(answer)
  })

  test('a word without a translation does not hand the question to Chinese look-alikes', () => {
    const hits = recallOf({ answer: 'The mailer in Lisbon uses port 7001.' }, { answer: '里斯本的网关端口是 7002。' })
    expect(hits.search('里斯本的 mailer 端口是多少？')[0]?.step).toBe(1)
  })

  test('"log" does not find "login", nor "agent" every reply', () => {
    const unrelated = recallOf({ reasoning: 'Hm.', answer: 'The login is fixed. 登录修好了。', output: 'ok' })
    expect(['log', 'agent', 'reasoning', 'user', 'result'].flatMap((query) => unrelated.search(query))).toEqual([])
  })

  test('what was said beats what a tool printed, unless only that has every word', () => {
    const later = Array.from({ length: 50 }, () => ({}))
    expect(recallOf({ answer: 'otter pond' }, { output: 'otter pond' }).search('otter pond')[0]?.step).toBe(1)
    const hits = recallOf({ output: 'old otter pond' }, ...later, { answer: 'new otter pond' })
    expect(hits.search('old otter pond')[0]?.step).toBe(1)
  })

  test('a step gives each of its good sentences, and none twice', () => {
    const output = `mailer port: 7001\nmailer port: 7002\n${'lorem ipsum\n'.repeat(50)}mailer port: 7003`
    const hits = recallOf({ output }).search('mailer port')
    expect(hits.flatMap(({ excerpt }) => excerpt.match(/700\d/g)).sort()).toEqual(['7001', '7002', '7003'])
  })

  test('wherever a long line is cut, the values on both sides of a match stay whole', () => {
    for (let words = 0; words < 70; words++) {
      const output = `${'ab '.repeat(words)}4815162342 is the vault code, formerly 2718281828 ${'ab '.repeat(200)}`
      const excerpts = recallOf({ output })
        .search('vault code')
        .map(({ excerpt }) => excerpt)
      expect(excerpts[0]).toMatch(/4815162342.*2718281828/)
    }
  })

  test('an excerpt does not end within a number', () => {
    const [hit] = recallOf({ output: `walrus ${'1234567 '.repeat(20)}` }).search('walrus', { excerptChars: 60 })
    expect(hit?.excerpt).toMatch(/ 1234567…$/)
  })

  test('a heading counts for the lines under it', () => {
    const hits = recallOf({ output: 'mailer:\n  retries: 4' }, { output: 'router:\n  retries: 9' })
    expect(hits.search('retries of the mailer')[0]?.excerpt).toContain('retries: 4')
  })

  test('a short hash finds the long one', () => {
    expect(recallOf({ output: 'commit 3fa9c01d77be42' }).search('3fa9c01')).toHaveLength(1)
  })

  test('a fact deep in a huge result is found, with a short excerpt', () => {
    const noise = 'lorem ipsum '.repeat(100_000)
    const [hit] = recallOf({ output: `${noise}the vault code is 9917 ${noise}` }).search('vault code', {
      excerptChars: 80,
    })
    expect(hit?.excerpt).toMatch(/^….*the vault code is 9917.*…$/)
    expect(hit?.excerpt.length).toBeLessThanOrEqual(80)
  })

  test('the instructions that DSH repeats are not searched, but a notice is', () => {
    const notices = recallOf(
      { prompt: 'otter', source: 'agent-instructions' },
      { prompt: 'otter', source: 'subagent-report' },
    )
    expect(notices.search('otter').map(({ step }) => step)).toEqual([2])
  })

  test('a bad option is named', () => {
    expect(() => recall.search('x', { limit: 0 })).toThrow('limit must be a whole number of at least 1, not 0')
  })
})

test('it follows a growing timeline, the unfinished step included', () => {
  const timeline = createTimeline()
  const recall = createRecall(timeline)
  const found = [{ output: 'otter' }, { reasoning: 'walrus' }].flatMap(recordsOf).map((record) => {
    applyRecord(timeline, record)
    return { steps: recall.search('walrus').map(({ step }) => step), done: timeline.steps[1]?.done }
  })
  expect(found).toContainEqual({ steps: [2], done: false })
  expect(found.at(-1)).toEqual({ steps: [2], done: true })
})

test('indexing can be spread out, even within one huge step', () => {
  const recall = recallOf({ output: `${'lorem ipsum '.repeat(5000)}walrus` })
  let slices = 1
  while (!recall.index(0)) slices++
  expect(slices).toBeGreaterThan(10)
  expect(recall.search('walrus')).toHaveLength(1)
})

test('reading names a step or page that does not exist', () => {
  const recall = recallOf({})
  expect(() => recall.read(2)).toThrow('There is no step 2: the session has 1')
  expect(() => recall.read(1, { page: 2 })).toThrow('There is no page 2: step 1 has 1')
})

const anyText = fc.string({ unit: 'binary', maxLength: 300 })

test('pages join up to the step verbatim, and none splits a character', async () => {
  await fc.assert(
    fc.property(anyText, fc.integer({ min: 2, max: 50 }), (output, pageChars) => {
      const recall = recallOf({ output })
      const { pages } = recall.read(1, { pageChars })
      const texts = Array.from({ length: pages }, (_, at) => recall.read(1, { page: at + 1, pageChars }).text)
      expect(texts.join('').endsWith(`Result: ${output}`)).toBe(true)
      expect(texts.every((page) => page.isWellFormed())).toBe(true)
    }),
    fuzz(),
  )
})

test('a word among any text is found, in a whole excerpt within its budget', async () => {
  await fc.assert(
    fc.property(anyText, anyText, fc.integer({ min: 40, max: 200 }), (before, after, excerptChars) => {
      const [hit] = recallOf({ output: `${before} walrus ${after}` }).search('walrus', { excerptChars })
      expect(hit?.excerpt).toContain('walrus')
      expect(hit?.excerpt.isWellFormed()).toBe(true)
      expect(hit?.excerpt.length).toBeLessThanOrEqual(excerptChars)
    }),
    fuzz(),
  )
})
