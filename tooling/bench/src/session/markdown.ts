import { generateProse } from './generate.ts'

const codeLines = (count: number, seed: number) =>
  Array.from(
    { length: count },
    (_, line) => `const retry${line} = await load('cache-${seed}', ${line * 7}) // once more`,
  )

const part = (seed: number) => `## Finding ${seed}

${generateProse(300, seed)} See **the cache** in \`src/cache-${seed}.ts\`.

- ${generateProse(60, seed + 1)}
- ${generateProse(60, seed + 2)}

\`\`\`ts
${codeLines(5, seed).join('\n')}
\`\`\`

| Service | Retries |
| --- | --- |
| billing | ${seed} |
| gateway | ${seed * 2} |

`

/** Headings, prose, lists, code and tables. */
export function generateMarkdown(chars: number, seed: number): string {
  let text = ''
  for (let next = seed; text.length < chars; next++) text += part(next)
  return text.slice(0, chars)
}

export const generateCodeBlock = (chars: number, seed: number): string =>
  `\`\`\`ts\n${codeLines(chars / 40, seed)
    .join('\n')
    .slice(0, chars)}\n\`\`\``
