/** With its heading and footer, a page stays under the 30,000 characters that an agent's shell shows. */
const PAGE_CHARS = 28_500

/** Breaks after a line where it can, and never inside a character. */
export function pagesOf(text: string): string[] {
  const page = new RegExp(`[^]{1,${PAGE_CHARS}}$|[^]{${PAGE_CHARS / 2},${PAGE_CHARS}}\\n|[^]{1,${PAGE_CHARS}}`, 'gu')
  return text.match(page) ?? ['']
}
