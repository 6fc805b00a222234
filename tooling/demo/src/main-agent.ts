import type { ModelRequest, Reply, ToolCall } from '@side-assistant/harness'

const plan = ['Find where the cent is lost', 'Add a failing test', 'Fix splitBill', 'Write the handover note']

function todos(done: number): ToolCall {
  const statusOf = (index: number) => (index < done ? 'completed' : index === done ? 'in_progress' : 'pending')
  return { name: 'todo_write', args: { todos: plan.map((content, index) => ({ content, status: statusOf(index) })) } }
}

const read = (file_path: string): ToolCall => ({ name: 'read', args: { file_path } })

const edit = (file_path: string, old_string: string, new_string: string): ToolCall => ({
  name: 'edit',
  args: { file_path, old_string, new_string },
})

const runTests: ToolCall = {
  name: process.platform === 'win32' ? 'pwsh' : 'bash',
  args: { command: 'node --test', description: 'Run the tests' },
}

const note = {
  file_path: '../handover/split-bill.md',
  content: 'splitBill now rounds down and gives the spare cents to the first people in the list.\n',
}

const steps: Reply[] = [
  {
    reasoning:
      'A cent goes missing when $100 is split three ways. That sounds like rounding, but it could be in the arithmetic or only in how the receipt is printed. I will make a short plan, then read what the project promises before I touch anything.',
    text: 'I will trace the missing cent first, then pin it with a test.',
    tools: [todos(0), read('README.md')],
  },
  {
    reasoning:
      'The README makes two promises: the shares add up to the total, and no two differ by more than a cent. Amounts are whole cents, so floating point is an unlikely cause. Let me see where the shares are computed and who uses them.',
    tools: [{ name: 'grep', args: { pattern: 'splitBill' } }, read('src/split.js'), read('src/receipt.js')],
  },
  {
    reasoning:
      'receipt.js only formats what it is given. splitBill rounds one share and hands it to everybody: 10000 / 3 becomes 3333, and three of those make 9999. It can overcharge too, since 20000 / 3 rounds up to 6667. I should check why no test caught this.',
    text: 'The cause is in `src/split.js`: everyone gets the same rounded share, so the remainder is dropped.',
    tools: [todos(1), read('test/split.test.js')],
  },
  {
    reasoning:
      'The only test uses a bill that divides evenly. I want both directions covered: $100, where a cent is lost, and $200, where one is invented. Giving the spare cents to the first people in the list keeps the result predictable.',
    tools: [
      edit(
        'test/split.test.js',
        "test('splits an even bill'",
        `test('hands out the spare cents', () => {
  assert.deepEqual(splitBill(10000, 3), [3334, 3333, 3333])
  assert.deepEqual(splitBill(20000, 3), [6667, 6667, 6666])
})

test('splits an even bill'`,
      ),
    ],
  },
  {
    reasoning: 'The new test has to fail before I change the code. Otherwise it proves nothing about this bug.',
    tools: [runTests],
  },
  {
    reasoning:
      'It fails as expected: 3333 where 3334 is due. The quickest fix is to put the whole remainder on the last person, but with seven people that can be six cents, which breaks the second promise. Better to round down, then give one extra cent to as many people as there are cents left.',
    text: 'The test reproduces the bug. I will spread the remainder rather than charge it all to one person.',
    tools: [
      todos(2),
      edit(
        'src/split.js',
        'Math.round(total / people)\n  return Array.from({ length: people }, () => share)',
        'Math.floor(total / people)\n  const spare = total % people\n  return Array.from({ length: people }, (_, index) => share + (index < spare ? 1 : 0))',
      ),
    ],
  },
  {
    reasoning:
      'For $100 that is a share of 3333 and one spare cent; for $200, 6666 and two. An even bill has none to spare, so the old test should hold. Run them both.',
    tools: [runTests],
  },
  {
    reasoning:
      'Both tests pass. One more thing from reading the function: with zero people it returns an empty list, and the whole bill vanishes without a word. A guard is one line, and it is simple enough that I will move on to the note afterwards.',
    text: 'Both tests pass. I am also adding a guard against splitting between nobody.',
    tools: [
      edit(
        'src/split.js',
        '  const share =',
        "  if (people < 1) throw new RangeError('A bill needs at least one person')\n  const share =",
      ),
      todos(3),
    ],
  },
  {
    reasoning:
      'The note belongs in ../handover, which is outside the workspace, so the sandbox will not let me write there by myself. I will ask for access for this one file and wait for the answer.',
    text: 'The handover folder is outside the workspace, so I need your approval to write the note.',
    tools: [
      {
        name: 'write',
        args: {
          ...note,
          sandbox_permissions: 'danger-full-access',
          justification: 'The handover note goes in a folder outside the workspace.',
        },
      },
    ],
  },
]

export const scriptIsOver =
  'This is a scripted demo, so the main agent has nothing more to say. Run `npm start` again to replay it, or set `DEEPSEEK_API_KEY` to use the real model.'

/** The next step follows from the conversation, so the job carries on after a Stop and any new message. */
export function mainReply({ messages }: ModelRequest): Reply {
  const step = steps[messages.filter((message) => message.tool_calls).length]
  if (step) return step
  const afterCalls = messages.slice(messages.findLastIndex((message) => message.tool_calls) + 1)
  if (afterCalls.some((message) => message.role === 'assistant')) return { text: scriptIsOver }
  const outcome = afterCalls[0]?.text.startsWith('Error')
    ? 'The handover note was not written.'
    : `The note is in \`${note.file_path}\`.`
  return { text: `Fixed: \`splitBill\` now hands out the spare cents, so the shares add up to the total. ${outcome}` }
}
