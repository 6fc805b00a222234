import type { Check } from '@side-assistant/protocol'

type Kind = Check['kind']

/** Programs that are a check by themselves. */
const PROGRAMS: Record<Kind, RegExp> = {
  test: /^(?:vitest|jest|mocha|ava|pytest|unittest|tox|rspec|phpunit|ctest|playwright test|node (?:\S+ )*?--test)(?: |$)/,
  lint: /^(?:eslint|oxlint|biome (?:check|ci|lint)|ruff check|flake8|pylint|mypy|pyright|rubocop|golangci-lint run|shellcheck|prettier (?:\S+ )*?--check|tsc (?:\S+ )*?--noEmit)(?: |$)/,
  build: /^(?:tsc|tsup|webpack|ninja|cmake --build|(?:vite|next|docker) build|make(?: -j ?\d*)?$)(?: |$)/,
}

/** Programs that are told what to do by a task name. */
const RUNNER = /^(?:npm|pnpm|yarn|bun|deno|turbo|make|just|cargo|go|dotnet|swift|mvnw?|gradlew?|mix|rake) /
const TASKS: Record<Kind, RegExp> = {
  test: /^(?:test|tests|nextest|vitest|jest|e2e)(?:$|:)/,
  lint: /^(?:lint|eslint|clippy|vet|typecheck|type-check)(?:$|:)/,
  build: /^(?:build|compile|tsc)(?:$|:)/,
}
/** Options that are followed by a value, and words that come before the task. */
const BEFORE_TASK =
  /(?:--filter|--prefix|--workspace|--cwd|--dir|-[CFw]) \S+|(?<!\S)(?:-\S+|run|run-script|task|clean)(?!\S)/g
const RUNS_NOTHING = / (?:--version|--help|-h|--init|--list\w*|--collect-only|--dry-run|--no-run|--watch)(?: |$)/

const kindIn = (patterns: Record<Kind, RegExp>, text: string) =>
  (Object.keys(patterns) as Kind[]).find((kind) => patterns[kind].test(text))

/** Whether one command tests, builds or lints. What it does not know is no check: saying nothing is safe. */
export function checkKindOf(command: string): Kind | undefined {
  if (RUNS_NOTHING.test(command)) return undefined
  const program = kindIn(PROGRAMS, command)
  if (program || !RUNNER.test(command)) return program
  const [task = ''] = command.replace(RUNNER, '').replace(BEFORE_TASK, '').trim().split(' ')
  return kindIn(TASKS, task)
}
