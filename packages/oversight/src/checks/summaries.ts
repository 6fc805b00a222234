import type { CheckKind } from './runners.ts'

/** What one program prints about its own result. */
export interface Summary {
  /** The commands and tasks that are most likely to have printed it. */
  from: RegExp
  /** The checks that it can speak for. A compiler's error also fails the tests that need the compiler. */
  kinds: CheckKind[]
  passed?: RegExp
  failed?: RegExp
  /** `passed` is printed for each part, so it counts only if no failure can have been cut off. */
  isPartial?: boolean
  /** A search has to keep one of these to show such a failure. Without them, any word for one will do. */
  failsWith?: string[]
  /** With these options a run can fail after saying `passed`. */
  unless?: RegExp
  caveat?: Caveat
  /** Anything can print these words. */
  isLoose?: boolean
}

/** A run can fail and still say `passed`, with only a line beside that to tell of it. */
export interface Caveat {
  /** What such a run prints, each on a line of its own. */
  words: string[]
  /** It is the line before the summary, and not one after. */
  isBefore?: boolean
  /** The lines around the summary when there is no such line. */
  noRoom: RegExp
}

const UNHANDLED: Caveat = { words: ['Errors  1 error', 'Unhandled Errors'], noRoom: /^ *Tests .*\n *Start at /m }
const CANCELLED: Caveat = { words: ['cancelled 1', 'failing tests:'], noRoom: /^\S cancelled 0$/m }
const BETWEEN_TESTS: Caveat = { words: ['1 error'], noRoom: /^ *0 fail\n(?: *\d+ (?:expect|snapshot)|Ran \d)/m }
const INTERRUPTED: Caveat = {
  words: ['!!!!!!!!'],
  isBefore: true,
  noRoom: /(?:\[100%\]|^-- Docs: .*)\n+(?:=+ )?\d+ passed/m,
}

const test: CheckKind[] = ['test']
const lint: CheckKind[] = ['lint', 'build']
const build: CheckKind[] = ['build', 'test']
const compile: CheckKind[] = ['lint', 'build', 'test']

const anyOf = (patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'im')

/** The ways in which people count results, in English and Chinese. */
const TALLIES = {
  passed: [
    /\b[1-9]\d* ?[项个]?(?:pass(?:ed)?|通过)[，,/| ]+0 ?[项个]?(?:fail|失败)/,
    /(?:\bpass(?:ed)?|通过)[:：= ]*[1-9]\d* ?[项个]?[，,/| ]+(?:fail(?:ed)?|失败)[:：= ]*0\b/,
    /\b(?<all>[1-9]\d*) ?\/ ?\k<all> ?[项个]?(?:tests? |checks? )?(?:pass(?:ed)?\b|通过)/,
    /(?<!not )\ball (?:\d+ )?(?:tests? |checks? )?pass(?:ed)?\b/,
    /(?<!未|未能|没有|不是)(?:全部|所有)(?:测试|检查|断言|用例)?通过/,
  ],
  failed: [
    /\b\d+ ?[项个]?(?:pass(?:ed)?|通过)[，,/| ]+[1-9]\d* ?[项个]?(?:fail|失败)/,
    /(?:\bpass(?:ed)?|通过)[:：= ]*\d+ ?[项个]?[，,/| ]+(?:fail(?:ed)?|失败)[:：= ]*[1-9]/,
    /(?<![\w/])(?<some>\d+) ?\/ ?(?!\k<some>\b)\d+ ?[项个]?(?:tests? |checks? )?(?:passed|通过)$/,
    /\b[1-9]\d* (?:tests? )?failed\b(?! (?:to|attempt|request|login))/,
    /^AssertionError\b|not all tests passed|未全部通过/,
  ],
}

// A file that cannot be loaded fails no test, so only the count of files speaks for Vitest and Jest.
// biome-ignore format: one row a program
export const SUMMARIES: Summary[] = [
  { from: /vitest/, kinds: test, passed: /^ *Test Files +\d+ passed/m, failed: /^ *(?:(?:Test Files|Tests) +\d+ failed|Errors +\d+ errors?$|FAIL +\S.* [>[] |No test files found|⎯+ Unhandled Errors|ERROR: Coverage for )/m, caveat: UNHANDLED },
  { from: /jest/, kinds: test, passed: /^Test Suites: +(?:\d+ (?:skipped|todo), )*\d+ passed/m, failed: /^(?:Test(?:s| Suites): +\d+ failed|FAIL +\S+\.[cm]?[jt]sx?\b|Jest: .*coverage threshold)/m },
  { from: /mocha/, kinds: test, passed: /^ *[1-9]\d* passing \(/m, failed: /^ *[1-9]\d* failing$/m, isPartial: true, failsWith: ['1 failing'] },
  { from: /node|tsx/, kinds: test, passed: /^(?:ℹ|#|i) fail 0$/m, failed: /^(?:(?:ℹ|#|i) (?:fail|cancelled) [1-9]|not ok \d+ (?!.*# TODO)|✖ failing tests:| +failureType: '(?:testTimeoutFailure|cancelledByParent))/m, caveat: CANCELLED },
  { from: /node|tsx/, kinds: test, passed: /^(?:ℹ|#|i) tests (?<all>[1-9]\d*)\n(?:\S suites \d+\n)?\S pass \k<all>$/m },
  { from: /bun/, kinds: test, passed: /^ *0 fail$(?!\n *[1-9]\d* errors?$)/m, failed: /^(?: *[1-9]\d* fail$|\(fail\) |# Unhandled error between tests)/m, caveat: BETWEEN_TESTS },
  { from: /deno/, kinds: test, passed: /^ok \| [1-9]\d* passed/m, failed: /^FAILED \| \d+ passed/m },
  { from: /playwright/, kinds: test, passed: /(?:^|\d skipped)\n +[1-9]\d* passed \([\d.]+m?s?\)$/m, failed: /^ +[1-9]\d* failed$/m },
  { from: /py\.?test/, kinds: test, passed: /^(?:=+ )?[1-9]\d* passed(?:, \d+ (?!failed|error)\w+)* in [\d.]+s/m, failed: /^(?:(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)(?:, \d+ \w+)* in [\d.]+s|(?:FAILED|ERROR) \S+\.py\b|=+ (?:FAILURES|ERRORS) =+|FAIL Required test coverage|!+ (?:(?:Keyboard)?Interrupt|_pytest\.outcomes\.Exit)|(?:\S+:\d+: |\(to show a full traceback on )KeyboardInterrupt.*\n(?:=+ )?\d+ passed)/m, caveat: INTERRUPTED },
  { from: /py\.?test/, kinds: test, passed: /(?:^|\n)s*\.[.s]* +\[100%\]\s*$/, isPartial: true },
  { from: /unittest|python|\.py/, kinds: test, passed: /^(?:Ran [1-9]\d* tests? in .*\n+)?OK(?: \(.*\))?$/m, failed: /^(?:FAILED \((?:failures|errors)=|(?:FAIL|ERROR): \w+ \([\w.]+\))/m, isPartial: true },
  { from: /go test|gotestsum/, kinds: test, passed: /^ok\s+\S+\s+(?:\(cached\)|[\d.]+s)(?!.*no tests to run)/m, failed: /^(?:FAIL(?:\s|$)| *--- FAIL: |panic: )/m, isPartial: true, failsWith: ['^FAIL'] },
  { from: /cargo (?:t|nextest)/, kinds: test, passed: /^test result: ok\. [1-9]|^ *Summary \[.*\] [1-9]\d* tests? run: \d+ passed(?!.*failed)/m, failed: /^(?:test result: FAILED|error: (?:test(?: run)?|\d+ targets?) failed)/m, isPartial: true, failsWith: ['^test result: FAILED', '^error: test failed'] },
  { from: /mvn/, kinds: ['test', 'build'], passed: /^\[INFO\] BUILD SUCCESS/m, failed: /^\[(?:INFO\] BUILD FAILURE|ERROR\] (?:Failed to execute goal|Tests run: |COMPILATION ERROR|-> \[Help 1\]|Re-run Maven|\[Help 1\]))/m },
  { from: /gradle/, kinds: compile, passed: /^BUILD SUCCESSFUL/m, failed: /^(?:BUILD FAILED|FAILURE: Build )/m },
  { from: /dotnet test/, kinds: test, passed: /^(?:Passed!|已通过!) +- |^(?:Test summary|测试摘要).*(?:failed|失败): 0\b/m, failed: /^(?:Failed!|失败!) +- |^(?:Test summary|测试摘要).*(?:failed|失败): [1-9]/m, isPartial: true },
  { from: /rspec/, kinds: test, passed: /^[1-9]\d* examples?, 0 failures(?!.*error)/m, failed: /^\d+ examples?, (?:[1-9]\d* failures?|0 failures, \d+ errors?)/m },
  { from: /rails|rake|ruby|\.rb/, kinds: test, passed: /^[1-9]\d* (?:runs|tests), \d+ assertions, 0 failures, 0 errors/m, failed: /^\d+ (?:runs|tests), \d+ assertions, (?:[1-9]\d* failures|0 failures, [1-9])/m },
  { from: /phpunit/, kinds: test, passed: /^OK \([1-9]\d* tests?, /m, failed: /^(?:FAILURES|ERRORS)!$/m },
  { from: /ctest/, kinds: test, passed: /^100% tests passed/m, failed: /^\d+% tests passed, [1-9]\d* tests? failed|^The following tests FAILED/m },
  { from: /gtest/, kinds: test, passed: /^\[ {2}PASSED {2}\] [1-9]/m, failed: /^\[ {2}FAILED {2}\] /m, isPartial: true, failsWith: ['FAILED'] },
  { from: /pester/, kinds: test, passed: /^Tests Passed: [1-9]\d*,\s+Failed: 0\b/m, failed: /^Tests Passed: \d+,\s+Failed: [1-9]/m },
  { from: /prove/, kinds: test, passed: /^Result: PASS$/m, failed: /^Result: FAIL$/m },
  { from: /flutter|dart/, kinds: test, passed: /: All tests passed!$/m, failed: /: Some tests failed\.$/m },
  // What people make their own test scripts print.
  { from: /\.(?:py|[cm]?[jt]s|sh|ps1)$/, kinds: test, passed: anyOf(TALLIES.passed), failed: anyOf(TALLIES.failed), isPartial: true, isLoose: true },

  { from: /tsc|tsgo|type/, kinds: compile, failed: /\berror TS\d+:|^Found [1-9]\d* errors? in /m },
  { from: /eslint|lint/, kinds: lint, passed: /^✖ \d+ problems? \(0 errors/m, failed: /^✖ \d+ problems? \([1-9]\d* errors?|^ +\d+:\d+ +error {2}|^ESLint found too many warnings|^Oops! Something went wrong/m, unless: /--max-warnings/, isPartial: true },
  { from: /biome|lint/, kinds: lint, passed: /(?:^|\n)Checked [1-9]\d* files? in .*(?:\nFound \d+ (?:warning|info)s?\.)*\s*$/, unless: /--error-on-warnings/, failed: /^Found [1-9]\d* errors?\.$|Some (?:errors|warnings) were emitted/m, isPartial: true },
  { from: /oxlint/, kinds: lint, passed: /^Found \d+ warnings? and 0 errors/m, failed: /^Found \d+ warnings? and [1-9]\d* errors?/m, unless: /--(?:deny|max)-warnings/ },
  { from: /prettier|format/, kinds: lint, passed: /^All matched files use Prettier code style/m, failed: /Code style issues found|^Error occurred when checking code style/m },
  { from: /markdownlint/, kinds: lint, passed: /^Summary: 0 (?:error|issue)(?<!Linting: 0 file\S*\n.*)/m, failed: /^\S+:\d+(?::\d+)? (?:error )?MD\d{3}\/|^Summary: [1-9]\d* (?:error|issue)/m },
  { from: /ruff|black/, kinds: lint, passed: /^All checks passed!$|^Found \d+ errors? \(\d+ fixed, 0 remaining|^\d+ files? (?:already formatted|would be left unchanged\.)$/m, failed: /^Found [1-9]\d* errors?(?:\.$| \(\d+ fixed, [1-9])|^[Ww]ould reformat|^\d+ files? would be reformatted/m },
  { from: /mypy/, kinds: lint, passed: /^Success: no issues found/m, failed: /^\S+\.pyi?:\d+: error: /m },
  { from: /pyright/, kinds: lint, passed: /^0 errors, \d+ warnings?/m, failed: /^[1-9]\d* errors?, \d+ warnings?/m },
  { from: /flake8|pylint/, kinds: lint, failed: /^\S+\.py:\d+:\d+: [EFWC]\d{3,4}:? /m },
  { from: /golangci|lint/, kinds: lint, passed: /^0 issues\.$/m, failed: /^[1-9]\d* issues:$/m },
  { from: /rubocop/, kinds: lint, passed: /inspected, no offenses detected/, failed: /inspected, [1-9]\d* offenses? detected/ },
  { from: /analyze/, kinds: lint, passed: /^No issues found!/m, failed: /^ *error [•-] /m },
  { from: /node (?:--check|-c)|compile/, kinds: ['lint'], failed: /^(?:Sorry: )?(?:Syntax|Indentation)Error: /m },
  { from: /fmt/, kinds: lint, failed: /^Diff in \S+:\d+/m },
  { from: /^go (?:build|vet)/, kinds: compile, failed: /^(?:vet(?:\.exe)?: )?\S+\.go:\d+:\d+: |^go: (?:cannot find|go\.mod file not found)/m },
  { from: /cargo (?:build|check|clippy)/, kinds: lint, passed: /^ *Finished .*target\(s\) in /m },
  { from: /cargo|rustc/, kinds: compile, failed: /^error(?:\[E\d+\]: |: could not compile)/m },
  { from: /dotnet|msbuild/, kinds: ['build'], passed: /^(?:Build succeeded|已成功生成)|^ +0 (?:Error\(s\)|个错误)$/m },
  { from: /dotnet|msbuild/, kinds: build, failed: /^(?:Build FAILED|生成失败)|: error (?:CS|MSB|NU)\d+|^ +[1-9]\d* (?:Error\(s\)|个错误)$/m },
  { from: /cc|\+\+|clang|make|ninja|javac/, kinds: build, failed: /^\S+:\d+(?::\d+)?: (?:fatal )?error: |^ninja: build stopped|^collect2: error/m },
  { from: /vite|rollup|tsup|tsdown|webpack|next|docusaurus|build/, kinds: ['build'], passed: /(?:^|[✓√✔] )built in [\d.]+m?s|Build (?:success|complete)|[Cc]ompiled (?:successfully|with \d+ warnings?)|^\[SUCCESS\] Generated static files|^\[100%\] Built target/m, failed: /^error during build:|Build failed|Failed to compile|compiled with [1-9]\d* errors?|^(?:✘ )?\[ERROR\] /m, isPartial: true },
]
