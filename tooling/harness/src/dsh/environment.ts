import { delimiter, dirname, join, resolve, sep } from 'node:path'
import { workspaceRoot } from '@side-assistant/release'

/** A scripted model, or the real provider with the key to use. */
export type Provider = { url: string } | { apiKey: string }

const personal = /^(DSH|DEEPSEEK|OTEL)_|KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i
// Left by the npm, pnpm or test runner that launched us. A package manager under DSH would obey them.
const launcher = /^(p?npm_|INIT_CWD$|NODE$|NODE_PATH$)/i
// Where packages come from and are kept, which the user has set.
const machine = /^(PNPM_HOME|p?npm_config_(registry|userconfig|cafile|proxy|https_proxy|no_?proxy))$/i

const isInherited = (name: string) => !personal.test(name) && (machine.test(name) || !launcher.test(name))

/** Our Node, and the caller's PATH without the checkout's tools, which a user's DSH does not have. */
function usersPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const outside = folders.filter((folder) => !`${resolve(folder)}${sep}`.startsWith(`${workspaceRoot}${sep}`))
  return [dirname(process.execPath), ...outside].join(delimiter)
}

/** The caller's environment as their own shell has it, without their DSH settings and keys. */
export function dshEnvironment(home: string, provider: Provider): NodeJS.ProcessEnv {
  return {
    // Windows spells it `Path`.
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isInherited(name) && !/^path$/i.test(name))),
    PATH: usersPath(),
    DSH_HOME: home,
    // Else DSH offers the model the skills in ~/.agents.
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    // Makes DSH choose folders in the page, where a test can reach, and not in a dialog of the desktop.
    SSH_TTY: 'harness',
    // Homes would share hard links, and each new link makes DSH 0.2 reload the plugin in every other home's page.
    pnpm_config_package_import_method: 'clone-or-copy',
    ...('url' in provider
      ? { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: provider.url, DEEPSEEK_SEARCH_BASE_URL: provider.url }
      : { DEEPSEEK_API_KEY: provider.apiKey }),
  }
}
