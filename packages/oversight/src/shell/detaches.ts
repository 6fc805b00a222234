import { commandsOf, type ShellCall } from './commands-of.ts'

const LEAVES_RUNNING =
  /^(?:setsid|disown|daemonize|systemd-run|at|batch|crontab(?! -l)|schtasks \/create|register-scheduled\w+|(?:start-process|saps|start)(?! .*-wait)|tmux new\S*|screen -\w*d\w*|(?:pm2|forever) start|(?:docker|podman)(?:[ -]compose)? (?:.* )?(?:run|up) (?:.* )?(?:-[it]*d[it]*|--detach)) /i

/** Whether a shell call is written to leave a process running that DSH does not know as a job. */
export function detaches(call: ShellCall): boolean {
  let hasBackground = false
  const commands =
    commandsOf(call, undefined, (kind) => {
      hasBackground ||= kind === 'background'
    }) ?? []
  const isAwaited = commands.some(({ text }) => text === 'wait')
  return (hasBackground && !isAwaited) || commands.some(({ text }) => LEAVES_RUNNING.test(`${text} `))
}
