import { useStore } from '@nanostores/preact'
import { copyText } from '@side-assistant/markdown'
import { useState } from 'preact/hooks'
import { call } from '../../link/call.ts'
import type { ShellFinding } from '../../shell.ts'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'

/** Defined by the plugin's build. */
declare const PLUGIN_VERSION: string

const sourceOf = ({ service, detail }: ShellFinding) => (detail ? `${service} (${detail})` : service)

/** What both halves found of DSH. Findings never hold an error's text, so neither does the report. */
export function HostCheck() {
  const { app, text } = useApp()
  const { value, problem } = useLoaded(() => call('hostCheck', {}), [useStore(app.topics.$stream)])
  const [outcome, setOutcome] = useState<'copied' | 'copyFailed'>()
  const findings = [...app.shell.check(), ...(value?.findings ?? [])]
  const releases = `dsh-side-assistant ${PLUGIN_VERSION}, ${value?.runtime ?? 'DSH ?'}`

  async function copyReport() {
    const lines = findings.map((finding) => `${finding.feature}: ${finding.state}, ${sourceOf(finding)}`)
    const report = [releases, navigator.userAgent, `host: ${value ? 'found' : 'no answer'}`, ...lines]
    setOutcome((await copyText(report.join('\n'))) ? 'copied' : 'copyFailed')
  }

  return (
    <section class="sa-settings" aria-label={text.hostCheck}>
      <h2>{text.hostCheck}</h2>
      {problem && <p class="sa-notice sa-error">{text.noHost}</p>}
      <ol>
        {findings.map((finding) => {
          const { feature, service, state } = finding
          const hasStandIn = feature === 'tabs' || feature === 'shortcut'
          return (
            <li key={feature + service} class="sa-setting sa-finding">
              <div>{text.features[feature]}</div>
              <p class={state === 'found' || hasStandIn ? undefined : 'sa-error'}>
                {text.findings[state]}
                {sourceOf(finding)}
                {feature === 'tabs' && state !== 'found' && ` · ${text.dockInstead}`}
              </p>
            </li>
          )
        })}
      </ol>
      <div class="sa-actions">
        <p aria-live="polite">{outcome ? text[outcome] : releases}</p>
        <button type="button" class="sa-pill" onClick={copyReport}>
          {text.copyReport}
        </button>
      </div>
    </section>
  )
}
