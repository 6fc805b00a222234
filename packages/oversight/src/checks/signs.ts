// What output says of a run, whichever runner made it.

/** A task runner or an interpreter saying that something failed, whatever it was. */
export const BROKE =
  /^(?:npm (?:error|ERR!)|[^\w\n]{0,40}(?:ELIFECYCLE|ERR_PNPM_\w+)|error Command failed|error: (?:script ".*" exited|Script not found|unrecognized subcommand|[Rr]ecipe .* failed)|\S*make(?:\[\d+\])?: \*\*\* (?!.*\(ignored\))|\[[^\]\n]+\] ERROR task failed| *ERROR {2}run failed|Error: ERR_PNPM_| +help: Command ".*" not found|\S+: No module named |Error: Cannot find module )/m

/** It failed before it could check anything. */
export const NOT_STARTED =
  /^npm (?:error|ERR!) (?:enoent|Missing script)|ERR_PNPM_NO_|Script not found|unrecognized subcommand|go: (?:cannot find main|go\.mod file not)|could not find `Cargo\.toml`|No rule to make target|command not found$/m

/** The task that such a message names. */
export const BLAMED_TASK =
  /make(?:\[\d+\])?: \*\*\* \[(?:[^\]\n]*: )?([^\]\n]+)\] (?!.*\(ignored\))|script "([^"\n]+)" exited|Lifecycle script `([^`\n]+)` failed|Missing script: "?([^"\n]+)|^\[([^\]\n]+)\] ERROR task failed|Execution failed for task '([^'\n]+)'|^Failed: +\S+#(\S+)/gm

/** A task runner announcing a task, or the command that the task runs. */
export const BANNER = /^(?:> |\$ |\[[\w:-]+\] \$ )\S/
export const STARTED_TASK = /^> \S[^\s@]*@\S+ (\S+)|^\[([\w:-]+)\] \$ /gm

/** It ended well because it found nothing to do. */
export const RAN_NOTHING =
  /\[no test(?:s to run| files)\]|no tests ran|^Ran 0 tests|^No tests? (?:files |were )?(?:found|to run)|^\[INFO\] (?:No tests to run|Tests are skipped)|^(?:ℹ|#) (?:tests|pass) 0$|^test result: ok\. 0 passed|^ *0 passing|^(?:=+ )?\d+ (?:skipped|deselected)(?:, \d+ (?:skipped|deselected|warnings?))* in |^ *Tests:? +\d+ skipped(?: \(|, \d+ total)|^Linting: 0 file|:test NO-SOURCE/m

const DOUBT =
  /\b(?:False|FAIL(?:ED|URE)?(?![:= ]+0\b)|BAD|ERROR|[Mm]ismatch|Traceback)\b|[✗✘❌]|失败(?![:：= ]*0)(?<!\b0 ?[项个]?失败)/
/** The name of a test that has passed can hold any word. */
const PASSED_LINE = /^[ []*(?:(?:PASS(?:ED)?|OK|ok)\b|[✓✔√✅]|通过[\]:： ])/

/** In the output of a script that nobody knows, some words put its exit code in doubt. */
export const raisesDoubt = (output: string): boolean =>
  output.split('\n').some((line) => DOUBT.test(line) && !PASSED_LINE.test(line))
