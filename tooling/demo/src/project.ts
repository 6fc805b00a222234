export const task =
  'Splitting a $100 bill three ways loses a cent. Find out why, fix it with a test, and leave a note in ../handover.'

export const projectFiles = {
  'package.json': `{ "name": "split-bill", "private": true, "type": "module", "scripts": { "test": "node --test" } }\n`,
  'README.md': `# split-bill

Splits a restaurant bill between friends. All amounts are whole cents.
The shares always add up to the total, and no two differ by more than a cent.
`,
  'src/split.js': `export function splitBill(total, people) {
  const share = Math.round(total / people)
  return Array.from({ length: people }, () => share)
}
`,
  'src/receipt.js': `import { splitBill } from './split.js'

export function receipt(total, names) {
  const shares = splitBill(total, names.length)
  return names.map((name, index) => name + ': $' + (shares[index] / 100).toFixed(2))
}
`,
  'test/split.test.js': `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { splitBill } from '../src/split.js'

test('splits an even bill', () => {
  assert.deepEqual(splitBill(9000, 3), [3000, 3000, 3000])
})
`,
}
