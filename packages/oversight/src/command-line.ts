export interface Command {
  /** Without variables, wrappers such as `npx`, and the folder of the program. */
  text: string
  /** What follows it: `&&`, `||`, `|`, `&`, or `;`, which also stands for a line break. Empty after the last. */
  next: string
}

/** A check is short. A longer line is a script or a file being written. */
const MAX_CHARS = 4000
/** Text that is data: here-documents, quotes, comments and redirections, whose `&` is no operator. */
const INERT =
  /<<-?\s*['"]?(\w+)['"]?[\s\S]*?(?:\n\s*\1\b|$)|'[^']*'|"(?:[^"\\]|\\[\s\S])*"|(?<!\S)#.*|\\\r?\n|\d*>&\d*|&>/g
const WRAPPER =
  /^(?:[({]\s*|\w+=\S*\s+|(?:time|env|sudo|npx|bunx|timeout(?: \S*\d\S*)|(?:pnpm|yarn|npm|bundle) (?:exec|dlx)|(?:uv|poetry|pipenv) run|python[\d.]* -m)\s+(?:(?:-y|--yes|--)\s+)*|\S*[\\/](?=[^\s\\/]))/

/** Splits a shell line into its commands. It reads only as much of the grammar as deciding whose exit code it is needs. */
export function commandsOf(line: string): Command[] {
  if (line.length > MAX_CHARS) return []
  const pieces = line.replace(INERT, (inert) => (/^['"]/.test(inert) ? '_' : ' ')).split(/(&&|\|\||\|&?|[;&\n])/)
  const commands: Command[] = []
  for (let index = 0; index < pieces.length; index += 2) {
    let text = pieces[index]?.trim().replace(/\s+/g, ' ') ?? ''
    while (WRAPPER.test(text)) text = text.replace(WRAPPER, '')
    const operator = pieces[index + 1] ?? ''
    if (text)
      commands.push({ text: text.replace(/\s*[)}]+$/, ''), next: operator.replace('\n', ';').replace('|&', '|') })
  }
  const last = commands.at(-1)
  if (last?.next === ';') last.next = ''
  return commands
}
