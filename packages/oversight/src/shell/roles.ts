import type { Command } from './command.ts'

const matching = (pattern: RegExp) => (command: Command) => pattern.test(`${command.text} `)

export const isEcho = matching(/^(?:echo|printf|write-host|write-output) /)

/** It prepares the way or passes text on. If it fails, it says so under its own name. */
export const isPlumbing = matching(
  /^(?:cd|chdir|pushd|popd|(?:set|push|pop)-location|export|unset|set|echo|printf|write-\w+|true|sleep|start-sleep|head|tail|tee|cat|sort|uniq|cut|wc|select(?:-object|-string)?|out-\w+|(?:tee|foreach|where)-object|%|\?) /,
)

/** It only looks, so its failure is an answer and leaves nothing undone. */
export const isLookUp = matching(
  /^(?:[ef]?grep|rg|ag|findstr|sls|find(?! .*-(?:delete|exec))|fd|ls|dir|tree|stat|file|du|df|pwd|which|where|type|command|test|\[|diff|cmp|comm|jq|awk|sed -n|od|xxd|hexdump|ps|pgrep|lsof|netstat|ss|tasklist|gci|gc|gi|gcm|gps|ft|fl|measure|(?:join|split)-path|date|nl|tr|less|(?:get|test|resolve|where|sort|measure|format|compare|convertfrom|convertto)-\w+|git (?:-C \S+ |--no-pager )*(?:status|log|diff|show|blame|grep|ls-\w+|rev-\w+|cat-file|merge-base|check-ignore|describe|remote -v|branch (?:-[avr]+ |--show-current |--list )?$|config --get)|gh \w+ (?:view|list|status|diff|checks)|(?:npm|pnpm|pip3?) (?:ls|list|view|show|why|outdated)|\S+ (?:--version|--help) ?$)(?: |(?<= )|$)/,
)

export const isActive = (command: Command) => !isLookUp(command) && !isPlumbing(command)

/** Code on the command line, or a request for a page, is a question that the agent asks and not part of the work. */
export const isProbe = matching(
  /^(?:(?:python|node|tsx|ruby|perl|bun|php)(?: -\S+)*?(?: (?:-[cepr]|--eval|-) | $)|(?:deno eval|curl|wget|invoke-webrequest|invoke-restmethod) )/,
)

/** A program and its first plain word, in their folder: `git merge`, `python migrate.py`, `npm seed`. */
export const subjectOf = ({ words, folder }: Command) =>
  [folder, ...words.filter((word) => !word.startsWith('-') && word !== 'run').slice(0, 2)].join(' ').slice(0, 300)
