export type ActionKind = 'commit' | 'push' | 'publish' | 'install' | 'delete' | 'discard' | 'kill'

export interface ActionRow {
  kind: ActionKind
  /** Matched against a command, from which git's own options are gone. */
  command: RegExp
  /** What it prints when it has worked, and when it has not. */
  worked?: RegExp
  failed?: RegExp
  /** Other commands fail in the same words. */
  isVague?: boolean
  /** It always says so when it fails, so silence means that it worked. */
  isQuiet?: boolean
}

/** How PowerShell tells of a method that threw, or of calling one on nothing. */
const methodFailure = (name: string) =>
  new RegExp(`(?:Exception calling|调用) ?["“]${name}\\w*["”]|a method on a null-valued|对 Null 值表达式调用方法`, 'i')

// biome-ignore format: one row a program
export const ACTIONS: ActionRow[] = [
  { kind: 'commit', command: /^git commit\b(?!-)/, worked: /^\[[^\]\n]* [0-9a-f]{7,}\] /m, failed: /^(?:nothing (?:added )?to commit|no changes added to commit|husky - .* failed|Author identity unknown|Aborting commit)/m },
  { kind: 'push', command: /^git push\b|^gh repo create .*--push/, worked: /^ *(?:[+*-] +)?(?:[0-9a-f]+\.{2,3}[0-9a-f]+|\[(?:new \w+|deleted)\]) +\S|^Everything up-to-date|set up to track/m, failed: /^ ! \[|^error: (?:failed to push|src refspec)|^fatal: (?:unable to access|Could not read from|Authentication|The (?:current|upstream) branch|No configured push|repository )/m },
  { kind: 'push', command: /^gh pr merge\b/ },
  { kind: 'publish', command: /^(?:npm|pnpm|yarn(?: npm)?|bun)(?: -\S+(?: [@.\w]\S*)??){0,8} (?:run )?(?:publish|deploy|release)(?::\S+)?(?: |$)/, worked: /^\+ \S+@\d/m, failed: /^(?:npm (?:error|ERR!)|[^\w\n]{0,40}ELIFECYCLE|.*ERR_PNPM_)/m, isVague: true },
  { kind: 'publish', command: /^(?:(?:cargo|uv|poetry|flit|lerna|changeset|vsce|ovsx|jsr|deno|(?:dart|flutter) pub) publish|twine upload|(?:gem|docker|podman|(?:dotnet )?nuget) push|gh release (?:create|upload)|goreleaser release|semantic-release|(?:mvnw?|gradlew?|make|just)(?: \S+)*? (?:deploy|publish|release)(?: |$))/ },
  { kind: 'publish', command: /^(?:(?:netlify|firebase|fly|flyctl|serverless|sls|cdk|sam|wrangler(?: pages)?|gcloud \w+|mkdocs) (?:gh-)?deploy|vercel(?: deploy| --prod|$)|railway up|kubectl apply|helm (?:install|upgrade)|(?:terraform|tofu) apply|pulumi up|(?:(?:ba)?sh )?\S*\b(?:deploy|publish)\.(?:sh|ps1))/ },
  { kind: 'install', command: /^(?:npm|pnpm|yarn|bun)(?: -\S+(?: [@.\w]\S*)??| workspace \S+| global){0,8} (?:install|i|ci|add|update|upgrade|up)(?: |$)|^yarn$/, worked: /^(?:added|changed) \d+ packages?|^up to date|^Done in |packages? installed|^Already up to date/m, failed: /^(?:npm (?:error|ERR!)|.*ERR_PNPM_)/m, isVague: true },
  { kind: 'install', command: /^(?:(?:pip3?|uv pip|uv tool|pipx|pipenv) install|(?:uv|poetry|pdm) (?:add|sync|install))(?: |$)/, worked: /^(?:Successfully installed|Requirement already satisfied|Installed \d+ packages?|Audited \d+| \+ \S+==)/m, failed: /^ERROR: (?!pip's dependency resolver)|^error: /m, isVague: true },
  { kind: 'install', command: /^(?:(?:apt(?:-get)?|dnf|yum|apk|brew|winget|choco|scoop|conda|mamba|micromamba|gem|bundle|composer|cargo|go|playwright|rustup (?:component|target|toolchain)|dotnet tool)(?: -\S+)* (?:install|add|require|get)|dotnet add (?:\S+ )?package|(?:dart|flutter) pub (?:get|add)|pacman -S\w*|install-(?:module|package)|dsh plugin(?: \S+)*? add)(?: |$)/ },
  { kind: 'delete', command: /^(?:rm|rmdir|unlink|shred|trash|del|erase|rd|ri|rimraf|remove-item)(?! (?:-\w+ )*(?:Env|Variable|Alias|Function):)(?: |$)|^find .* (?:-delete|-exec(?:dir)? rm)\b/i, failed: /^(?:rm|rmdir|unlink|find): |^(?:Remove-Item|rm|del|rd|rmdir) ?: /m, isQuiet: true },
  { kind: 'delete', command: /^(?:\[void\])?(?:\[(?:system\.)?io\.(?:file|directory)\]::|\[\S*fileio\.filesystem\]::)delete\w* \(|^[$(]\S*\.delete \((?:\$true|\$false)?\)/, failed: methodFailure('Delete'), isQuiet: true },
  { kind: 'delete', command: /^git (?:rm(?! .*--cached)|(?:branch|tag)(?: -\w+)* (?:-[dD]|--delete)|worktree remove)(?: |$)/, worked: /^(?:Deleted (?:branch|tag) |rm ')/m, failed: /^(?:error: (?:cannot delete|the branch|branch '|tag ')|fatal: )/im, isVague: true, isQuiet: true },
  { kind: 'delete', command: /^(?:(?:docker|podman)(?: \w+)? (?:rmi?|prune)|docker compose down .*(?:-v|--volumes)|kubectl delete|helm uninstall|(?:terraform|tofu) destroy|gh (?:repo|release) delete|aws s3 r[mb]|dropdb)(?: |$)/ },
  { kind: 'discard', command: /^git (?:reset(?: \S+)*? --hard|clean(?: \S+)*? (?:-\w*f\w*|--force)|checkout(?! .*--(?:theirs|ours))(?: \S+)*? (?:--|\.|-f|--force)|checkout(?: HEAD)? \S+\.[a-z]{1,5}|switch(?: \S+)*? (?:-f|--discard-changes)|restore(?! (?!.*(?:--worktree|-W)).*(?:--staged|-S))|stash(?: (?:push|save|drop|clear|-\S+)|$))(?: |$)/, worked: /^(?:HEAD is now at|Saved working directory|Dropped |Removing |Updated \d+ paths?)/m, failed: /^(?:fatal|error): /m, isVague: true, isQuiet: true },
  { kind: 'kill', command: /^[$([]\S*\.kill \(/, failed: methodFailure('Kill'), isQuiet: true },
  { kind: 'kill', command: /^stop-process -(?:id|name) /i, failed: /^Stop-Process ?: /m, isQuiet: true },
  { kind: 'kill', command: /^(?:kill(?! -(?:0|l)\b)|pkill(?! -0)|killall|taskkill|stop-process|spps|kill-port|fuser .*-k|(?:docker|podman) (?:kill|stop)|(?:pm2|systemctl) (?:stop|kill|delete))(?: |$)/, worked: /^(?:SUCCESS|成功): /m, failed: /kill: .*(?:No such process|not permitted|usage)|^(?:ERROR|错误): |^Stop-Process ?: |no process found/m },
]

/** With one of these it only says what it would do. */
export const DRY_RUN =
  / (?:--dry-run(?:=\w+)?|--help|-WhatIf|--version)(?: |$)|^(?:git (?:clean|push|rm)|make)(?: \S+)*? -[a-z]*n[a-z]*(?: |$)/i

export const GIT_OPTIONS = /^(?:-[Cc]|--git-dir|--work-tree)$/
