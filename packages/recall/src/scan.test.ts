import { fuzz } from '@side-assistant/fuzz'
import { applyRecord, foldTimeline } from '@side-assistant/progress'
import type { SessionRecord } from '@side-assistant/records'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRecall } from './index.ts'

const said = (text: string): SessionRecord[] => [
  { kind: 'step-start' },
  { kind: 'reply', reasoning: '', text, interrupted: false },
  { kind: 'step-end' },
]
const timelineOf = (...texts: string[]) => foldTimeline([{ kind: 'turn-start' }, ...texts.flatMap(said)])

const WORDS =
  `possibility possible retry retries hoping hope HTTPServer serverPort my_port ports export Straße ｐｏｒｔ ﬁle file
  café CAFÉ порт v1.2.3 12 123 a12 db userDb src/db-pool.ts 端口 网关端口 超 設定ファイル 포트 𠮷野家 ² the 3fa9c01d77be42`.split(
    /\s+/,
  )
const textOf = (maxLength: number) =>
  fc
    .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' ', ' ', '', '. ', '\n', '，', '—', '-', '✓')), {
      maxLength,
    })
    .map((pieces) => pieces.flat().join(''))

test('a search finds the same with an index as without', async () => {
  await fc.assert(
    fc.property(fc.array(textOf(12), { maxLength: 8 }), textOf(3), (texts, query) => {
      const timeline = timelineOf(...texts)
      const indexed = createRecall(timeline)
      indexed.index(Number.POSITIVE_INFINITY)
      expect(createRecall(timeline).search(query)).toEqual(indexed.search(query))
    }),
    fuzz(),
  )
})

const BASE64 = 'Qx7dBk2LmZp9RtUp4VwYc8HnJe3KsAf6GiTo1NbXr5'
const UUID = '0b1e7c52-9d4a-4f63-8a27-c5e91f30d6b8'
const DATA = `integrity: sha512-${BASE64}==\n${UUID},1728391204\nchecksum = "3fa9c01d77be42a0"`

test.each([BASE64, BASE64.slice(0, 10), UUID, 'c5e91f30d6b8', '1728391204', '3fa9c01d77'])(
  'the id %s is found, with an index too',
  (id) => {
    const recall = createRecall(timelineOf('Nothing here.', DATA))
    const before = recall.matches(`Where is ${id} from?`)
    recall.index(Number.POSITIVE_INFINITY)
    for (const hits of [before, recall.matches(`Where is ${id} from?`), recall.search(id)])
      expect(hits[0]).toMatchObject({ step: 2, excerpt: expect.stringContaining(id) })
  },
)

test('base64 holds no words', () => {
  expect(createRecall(timelineOf(DATA, 'It is up.')).search('up')).toMatchObject([{ step: 2 }])
})

test('a search can be spread out, even within one huge step', () => {
  const recall = createRecall(timelineOf(`${'lorem ipsum '.repeat(5000)}walrus`))
  expect([...recall.searching('walrus')].length).toBeGreaterThan(10)
})

test('a step that grows while a search is paused is quoted as it was read', () => {
  const timeline = foldTimeline([{ kind: 'turn-start' }, { kind: 'step-start' }])
  applyRecord(timeline, { kind: 'delta', channel: 'text', text: 'The walrus is here.' })
  const work = createRecall(timeline).searching('walrus')
  work.next()
  applyRecord(timeline, { kind: 'delta', channel: 'reasoning', text: 'Now for something else. '.repeat(50) })
  let step = work.next()
  while (!step.done) step = work.next()
  expect(step.value).toMatchObject([{ kind: 'reply', excerpt: 'Agent: The walrus is here.' }])
})

test('a word is found wherever it is in a long line without spaces, such as a URL', () => {
  for (let before = 60; before < 70; before++) {
    const timeline = foldTimeline(said(`${'ab/'.repeat(before)}marzipan${'/ab'.repeat(30)}`))
    expect(createRecall(timeline).search('marzipan')).toHaveLength(1)
  }
})
