export interface Report {
  table(title: string, rows: Record<string, string | number>[]): void
  /** A missed target fails the run, and so does a figure that is not finite, such as the largest of none. */
  atMost(what: string, value: number, limit: number): void
  atLeast(what: string, value: number, limit: number): void
}

const show = (cell: string | number) => cell.toLocaleString('en', { maximumFractionDigits: 1 })

/** Prints Markdown, ready for the docs. */
export function createReport(): Report & { missed: string[] } {
  const missed: string[] = []
  return {
    missed,
    table(title, rows) {
      const columns = Object.keys(rows[0] ?? {})
      const lines = [columns, columns.map(() => '---'), ...rows.map((row) => Object.values(row).map(show))]
      console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`)
    },
    atMost(what, value, limit) {
      if (!([value, limit].every(Number.isFinite) && value <= limit))
        missed.push(`${what}: ${show(value)}, above ${show(limit)}`)
    },
    atLeast(what, value, limit) {
      if (!([value, limit].every(Number.isFinite) && value >= limit))
        missed.push(`${what}: ${show(value)}, below ${show(limit)}`)
    },
  }
}
