import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { LIMITS, newAssistantId, newUuid, parseOrRefuse, REQUESTS, Refusal, splitTopic, Topic } from './index.ts'

const ask = (text: string) => ({ assistant: newAssistantId(), question: { id: newUuid(), text } })

test('a plain question is accepted, with no attachments', () => {
  expect(parseOrRefuse(REQUESTS.ask, ask('why?')).question).toMatchObject({ text: 'why?', files: [], images: [] })
})

test.each([
  [' \n', 'bad-request', 'question.text: the question is empty'],
  ['x'.repeat(LIMITS.questionChars + 1), 'too-large', 'question.text: Invalid length'],
])('refusal %# names the key and the cause', (text, code, message) => {
  expect(() => parseOrRefuse(REQUESTS.ask, ask(text))).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  )
})

const attaching = (more: object) => ({ ...ask(''), question: { ...ask('why?').question, ...more } })
const many = (count: number, item: string) => Array(count).fill(item)

test.each([
  [
    'textFileBytes',
    'ask',
    (size: number) => attaching({ files: [{ name: 'a.txt', text: `${'x'.repeat(size - 3)}好` }] }),
  ],
  ['searchChars', 'searchChats', (size: number) => ({ session: 'main', query: 'x'.repeat(size) })],
  ['topicsPerTab', 'watch', (size: number) => ({ stream: newUuid(), tab: newUuid(), topics: many(size, 'chat:a') })],
  ['pathsAtOnce', 'existingFiles', (size: number) => ({ session: 'main', paths: many(size, 'a.ts') })],
] as const)('%s is the most that %s takes', (limit, operation, bodyOf) => {
  const fits = (size: number) => v.is(REQUESTS[operation], bodyOf(size))
  expect([fits(LIMITS[limit]), fits(LIMITS[limit] + 1)]).toEqual([true, false])
})

test('an image of a type that can hold a script is refused', () => {
  const fits = (mediaType: string) => v.is(REQUESTS.ask, attaching({ images: [{ name: 'a', mediaType, data: '' }] }))
  expect([fits('image/png'), fits('image/svg+xml')]).toEqual([true, false])
})

test.each(['session-1', '../settings', `${newAssistantId()}/..`, `${newAssistantId()}\n`, ''])(
  '%j is not an assistant',
  (assistant) => {
    expect(() => parseOrRefuse(REQUESTS.erase, { assistant })).toThrow('assistant: not the id of a side assistant')
  },
)

test('settings name an unknown or ill-typed key', () => {
  const save = (overrides: object) => () => parseOrRefuse(REQUESTS.saveSettings, { overrides })
  expect(save({ histroy: 'none' })).toThrow('overrides.histroy: unknown key')
  expect(save({ mirrorMaxChars: 5 })).toThrow('overrides.mirrorMaxChars')
})

test('a topic keeps the colons in its id', () => {
  expect(splitTopic(v.parse(Topic, 'session:a:b'))).toEqual(['session', 'a:b'])
  expect(v.is(Topic, 'session:')).toBe(false)
})

test('arbitrary JSON is refused by every operation that takes input, and never crashes one', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(REQUESTS).filter((schema) => Object.keys(schema.entries).length > 0)),
      fc.jsonValue(),
      (schema, body) => {
        expect(() => parseOrRefuse(schema, body)).toThrow(Refusal)
      },
    ),
    fuzz(300),
  )
})
