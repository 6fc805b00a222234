import { screen, within } from '@testing-library/preact'
import { expect, test } from 'vitest'
import { exchange } from '../../testing/fake-host.ts'
import { showChat } from '../../testing/scene.tsx'

test.each([
  ['See step **4** and **step** 5.', ['4', '5']],
  ['See step #5, and STEP 6.', ['step #5', 'STEP 6']],
  ['In steps 3-5, step 7-8 and steps **9**–**10**.', ['3', '5', '7', '8', '9', '10']],
  ['Steps 2 or 3, and steps 4 through 6.', ['2', '3', '4', '6']],
  ['见第 **4** 步和步骤 5、6。', ['4', '5', '6']],
  ['Not step 1.5, step 99 or `step 2`; step 3, 4 files.', ['step 3']],
  ['Step 1: install.\n\nStep 2: run it. Then repeat step 2, as it did in step 12.', ['step 12']],
  ['### Step 1\n\nInstall.\n\n1. **Step 2.** Run.', []],
  ['第 1 步：安装。第 2 步：运行，参见第 9 步。', ['第 9 步']],
  ['- Step 11: read.\n- Step 12: edited what step 1 found.', ['Step 11', 'Step 12', 'step 1']],
  ['Step 1: it read.\n\nStep 2: it edited.\n\nStep 9: it tested.', ['Step 1', 'Step 2', 'Step 9']],
  ['### Step 1 Install\n\n✅ **Step 2** Run\n\nStep 3 (optional): clean.\n\nLast: Step 4) stop.', []],
  ['| No. | Do |\n|-|-|\n| Step 1 | Install |\n| Step 2 | Run |', []],
  ['Step 1 failed, and Step 2 passed.', ['Step 1', 'Step 2']],
  ['It wrote this in step 1:\n\n```sh\n# Step 1: install\n```', ['step 1', 'Copy']],
  ['In steps 3‑5, and not step 1,234.', ['3', '5']],
])('%j links %j', async (answer, links) => {
  const { host } = await showChat({
    exchanges: [exchange(1, { steps: [{ reasoning: '', text: `${answer}\n\nEnd: step 20.`, calls: [] }] })],
  })
  host.set('run:main', { steps: 20, finishedSteps: 20, waits: [], hasTurnEnded: false })
  const last = await screen.findByRole('button', { name: 'step 20' })
  const shown = within(last.closest('.sa-answer') as HTMLElement).getAllByRole('button')
  expect(shown.map(({ textContent }) => textContent)).toEqual([...links, 'step 20'])
})
