export type CheckKind = 'test' | 'build' | 'lint'

/** Programs that are a check by themselves. Each pattern is matched at the start of a command; the first row wins. */
export const RUNNERS: [CheckKind, RegExp][] = [
  ['lint', /(?:tsc|tsgo|vue-tsc)(?= .*--noEmit)/],
  ['lint', /(?:node (?:--check|-c)|bash(?= -n )|php(?= -l )|ruby(?= -c )|py_compile|compileall)/],
  ['lint', /(?:eslint|oxlint|stylelint|svelte-check|knip|publint|commitlint|markdownlint(?:-cli2?)?|standard|xo)/],
  ['lint', /(?:biome (?:check|ci|lint)|deno (?:lint|check)|(?:next|ng|expo) lint|astro check)/],
  [
    'lint',
    /(?:ruff(?! format)(?: check)?|flake8|pylint|pyflakes|mypy|(?:based)?pyright|ty check|bandit|pre-commit run)/,
  ],
  [
    'lint',
    /(?:prettier|black|isort|ruff format|cargo fmt|rustfmt|deno fmt|terraform fmt|mix format)(?= (?:.* )?--?check)/,
  ],
  [
    'lint',
    /(?:go vet|golangci-lint run|staticcheck|cargo (?:clippy|check)|(?:dart|flutter) analyze|terraform validate)/,
  ],
  [
    'lint',
    /(?:rubocop|shellcheck|hadolint|actionlint|yamllint|phpstan|psalm|phpcs|swiftlint|ktlint|clang-tidy|cppcheck)/,
  ],
  ['lint', /(?:invoke-scriptanalyzer|dotnet format(?= .*--verify-no-changes))/],
  [
    'test',
    /(?:vitest(?! (?:list|bench|init|watch))(?: run)?|jest|mocha|ava|tap|jasmine|karma start|(?:playwright|ng) test|cypress run)/,
  ],
  ['test', /(?:(?:node|tsx)(?= (?:\S+ )*?--test(?: |$))|(?:bun|deno) test)/],
  ['test', /(?:pytest|py\.test|unittest(?: discover)?|nose2|tox|nox|python manage\.py test)/],
  [
    'test',
    /(?:go test|gotestsum|cargo (?:test|t|nextest run)|(?:dotnet|swift|flutter|dart|mix|zig|bazel|sbt|stack|cabal|forge|meson) test)/,
  ],
  ['test', /(?:rspec|rails (?:test(?::\w+)?|t)|phpunit|pest|php artisan test|ctest|bats|prove|invoke-pester)/],
  ['build', /(?:tsc|tsgo|vue-tsc|tsup|tsdown|webpack|rollup|esbuild|electron-builder|pyinstaller)/],
  ['build', /(?:vite|next|nuxt|nuxi|astro|ng|nest|parcel|docusaurus|vitepress|mkdocs|tauri|bun|uv|poetry) build/],
  ['build', /(?:go|cargo|dotnet|swift|flutter|zig|bazel|stack|cabal|lake|docker(?: compose| buildx)?) build/],
  ['build', /(?:dotnet publish|msbuild|xcodebuild|ninja|cmake --build|meson compile|mix compile|javac|rustc)/],
  ['build', /(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?)(?= .*\.(?:c|cc|cpp)(?: |$))/],
]

/** An interpreter that is given a script, a script run by its path, and a compiled test program. */
export const SCRIPT =
  /^(?:(?:python|node|tsx|ts-node|bun(?: run)?|ruby|php|bash|sh|pwsh|powershell)(?: -\S+| Bypass| utf8)* )?(\S+\.(?:py|[cm]?[jt]s|rb|php|sh|ps1|bat|cmd)|^\w+_tests?|^test_\w+)(?: |$)/

/** What a script's path says that it is for. */
export const SCRIPTS: [CheckKind, RegExp][] = [
  ['test', /(?:^|\/)(?:tests?\/(?!fixtures)|[._]?(?:run[-_]?)?(?:tests?|self-?test|smoke|e2e|verify)[._-])/i],
  ['test', /[._-](?:tests?|spec|smoke|e2e)\.\w+$|_tests?$/i],
  // A scratch script builds no project.
  ['build', /^(?!\/tmp\/)(?:.*\/)?build\.\w+$/i],
]

/** Programs that are told what to do by the name of a task, each with its options that take a value. */
export const TASK_RUNNERS: { program: RegExp; valued: RegExp; takesMany?: boolean; tasks?: [CheckKind, RegExp][] }[] = [
  {
    program: /^(?:npm|pnpm|yarn|bun|deno|composer)$/,
    valued: /^(?:-[CF]|--(?:filter|prefix|workspace|cwd|dir)|workspace)$/,
  },
  {
    program: /^(?:turbo|nx|lerna)$/,
    valued: /^(?:-[Fp]|--(?:filter|scope|concurrency|output-logs))$/,
    takesMany: true,
  },
  { program: /^(?:just|mise)$/, valued: /^-[Cfd]$/ },
  { program: /^(?:task|rake)$/, valued: /^-[Cfdt]$/, takesMany: true, tasks: [['test', /^spec$/]] },
  {
    program: /^(?:g|mingw32-|n)?make$/,
    valued: /^-[Cf]$/,
    takesMany: true,
    tasks: [
      ['test', /^check$/],
      ['build', /^(?:all)?$/],
    ],
  },
  {
    program: /^mvnw?$/,
    valued: /^(?:-[fsPT]|-pl)$/,
    tasks: [
      ['build', /^(?:test-compile|package|install)$/],
      ['test', /^verify$/],
      ['lint', /^(?:checkstyle|spotless|pmd):check$/],
    ],
  },
  {
    program: /^gradlew?$/,
    valued: /^(?:-[px]|--tests)$/,
    takesMany: true,
    tasks: [
      ['build', /^(?:compile|assemble|bundle)\w*$|^\w*[jJ]ar$/],
      ['test', /^check$|^test\w*$|Test$/],
      ['lint', /^(?:lint\w*|ktlintCheck|detekt)$/],
    ],
  },
]

/** What any project means by these names. The first word of a name decides, and then any other. */
export const TASKS: [CheckKind, RegExp][] = [
  ['test', /^(?:t|tests?|e2e|unit|spec|coverage|smoke|vitest|jest)$/],
  ['lint', /^(?:lint|eslint|clippy|vet|check|typecheck|types|typos|tsc|mypy|verify|validate)$/],
  ['build', /^(?:build|compile|bundle|rebuild)$/],
]

/** With one of these a check lists, explains or waits, and proves nothing. */
export const RUNS_NOTHING =
  /(?: (?:--version|--help|-h|--init|--list[\w-]*|-list|--co|--collect-?only|--fixtures|--dry-run|--just-print|--no-run|--showConfig|--print-config|--watch(?:All)?|--ui|-Version)|[: ]watch|^(?:tsc|tsgo) -[vw]|^(?:eslint|node) -v|^(?:g?make|ninja|just)(?: \S+)*? -\w*n\w*|^gradlew?(?: \S+)*? -m|^ctest(?: \S+)*? -N|^go test(?: \S+)*? -c|^ruff (?:rule|config|clean|version)|^ninja(?: \S+)*? (?:-t|clean))(?: |$)/
export const SKIPS_TESTS =
  / (?:-DskipTests(?:=true)?|-Dmaven\.test\.skip(?:=true)?|(?:-x|--exclude-task) \S*test)(?: |$)/

/** Options that pick some of the tests, or say which project is meant. */
export const NARROWS =
  /^(?:-[kmtgp]|-run|-R|-D(?:it\.)?test|--(?:grep|filter|tests?|test-name-pattern|testNamePattern|project|package|lib|bin|lf|last-failed|deselect|ignore|changed|onlyChanged|shard|config|manifest-path))(?:=|$)/
/** Other options of runners whose value is no target. */
export const VALUED =
  /^(?:-[nojc]|-count|-tags|-timeout|--(?:reporter|format|maxfail|timeout|tb|cov|max-warnings|target|features|import|require|loader|maxWorkers|verbosity))$/
