import { parseOrRefuse, REQUESTS } from '@side-assistant/protocol'
import { describe, expect, test } from 'vitest'
import { problemOf } from '../link/call.ts'
import { describeFailure, describeProblem, detailOf } from './describe.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

describe.each([
  [en, /Settings › Models/, /Shorten/],
  [zh, /设置 › 模型/, /请缩短/],
])('in language %#', (text, models, shorten) => {
  test.each(['NO_ADAPTER', 'UNKNOWN_MODEL', 'MISSING_CREDENTIAL'])('%s says where to go, for either agent', (code) => {
    const told = describeFailure({ code, message: 'llm: raw' }, text)
    expect(told).toMatch(models)
    expect(told).not.toMatch(/raw|[A-Z]_[A-Z]/)
    expect(detailOf({ kind: 'failed', code, text: 'llm: raw' }, text)).toBe(told)
  })

  test.each(['AUTH', 'QUOTA', 'HTTP_451', 'NEW_CODE', 'constructor'])('%s keeps the provider’s words', (code) => {
    const told = describeFailure({ code, message: 'Pay $& {}' }, text)
    expect(told).toMatch(/.[(（]Pay \$& \{\}[)）]$/)
    expect(told).not.toContain(code)
  })

  test('a request that fails validation is not told in the validator’s words', async () => {
    const told = (query: unknown) =>
      Promise.resolve()
        .then(() => parseOrRefuse(REQUESTS.files, { session: 'main', query }))
        .catch((error) => describeProblem(problemOf(error), text))
    expect(await told('x'.repeat(2000))).toMatch(shorten)
    expect(await told(5)).toBe(text.reasons.invalid)
  })
})

test('both languages keep the same details', () => {
  const detailed = ({ failures, reasons, refusals }: typeof en) =>
    Object.entries({ ...failures, ...reasons, ...refusals }).map(([key, phrase]) => [key, phrase.includes('{}')])
  expect(detailed(zh)).toEqual(detailed(en))
})
