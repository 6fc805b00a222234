/** "Step 1: install", "## Step 2", "**Step 3.** Run", "第 1 步：安装". */
const LABEL =
  /(?:^[ \t#>*_+\-\d.)]{0,12}|[.!?] [*_]{0,2}|[。；])(?:Step (\d+)|STEP (\d+)|步骤 ?(\d+)|第 ?(\d+) ?步)[*_]{0,2}(?: ?[:：—–]| - |\.[\s*]|[ \t]*$)/gm

/** How many steps an answer numbers for itself: labels that count up from 1 are a plan, and not the main run. */
export function ownStepsOf(markdown: string): number {
  let count = 0
  for (const [, ...numbers] of markdown.matchAll(LABEL)) if (Number(numbers.join('')) === count + 1) count++
  return count
}
