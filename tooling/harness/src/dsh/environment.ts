import { join } from 'node:path'

/** A scripted model, or the real provider with the key to use. */
export type Provider = { url: string } | { apiKey: string }

const personal = /^(DSH|DEEPSEEK|OTEL)_|KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i
// Left by the npx that launched us; any npx under DSH would obey them.
const launcher = /^npm_config_(call|package)$/

/** The caller's environment, without their DSH settings and keys. */
export function dshEnvironment(home: string, provider: Provider): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !personal.test(name) && !launcher.test(name))),
    DSH_HOME: home,
    // Else DSH offers the model the skills in ~/.agents.
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    // Makes DSH choose folders in the page, where a test can reach, and not in a dialog of the desktop.
    SSH_TTY: 'harness',
    ...('url' in provider
      ? { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: provider.url, DEEPSEEK_SEARCH_BASE_URL: provider.url }
      : { DEEPSEEK_API_KEY: provider.apiKey }),
  }
}
