const CODE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm
/** A line's marks, such as a heading's, a bullet, a cell's edge or an emoji, or else the end of a sentence. */
const BEFORE = /^[^\p{L}\n]{0,12}|[.!?:] [*_]{0,2}|[。；：]/u
const NAME = /(?:Step|STEP|步骤) ?[#*_]{0,2}(\d+)|第 ?(\d+) ?步/u
/** What sets a title off. "Step 1 failed" goes on as a sentence. */
const AFTER = /[*_]{0,2}(?: \([^)\n]{1,30}\)[*_]{0,2})?(?: ?[:：—–|)](?!\d)| - |\.[\s*]| \p{Lu}|[ \t]*$)/u
/** "Step 1: install", "## Step 2 Build", "**Step 3.** Run", "第 1 步：安装". */
const LABEL = new RegExp(`(?:${BEFORE.source})(?:${NAME.source})${AFTER.source}`, 'gmu')

/**
 * How many steps an answer numbers for itself. Labels that count up from 1 are a plan. If they then skip ahead, they
 * retell the main run from its start.
 */
export function ownStepsOf(markdown: string): number {
  let count = 0
  for (const [, ...digits] of markdown.replace(CODE, '').matchAll(LABEL)) {
    const number = Number(digits.join(''))
    if (number === count + 1) count++
    else if (number > count) count = 0
  }
  return count
}
