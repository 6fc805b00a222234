import { useStore } from '@nanostores/preact'
import { HistoryMode, type Settings, type SettingsPatch, type SettingsView } from '@side-assistant/protocol'
import type { ComponentChildren, TargetedSubmitEvent } from 'preact'
import { useState } from 'preact/hooks'
import { call, type Problem, problemOf } from '../../link/call.ts'
import { describeProblem } from '../../text/describe.ts'
import { memo } from '../parts/memo.ts'
import { useApp } from '../root.tsx'
import { HostCheck } from './host-check.tsx'
import { overridesOf } from './settings-form.ts'

export function SettingsPage() {
  return (
    <>
      <SettingsForm />
      <HostCheck />
    </>
  )
}

function SettingsForm() {
  const { app, text } = useApp()
  const view = useStore(app.topics.view('settings', ''))
  const reachable = useStore(app.topics.$reachable)
  const [outcome, setOutcome] = useState<Problem | 'saved'>()
  if (!view) return reachable ? null : <p class="sa-notice">{text.unreachable}</p>
  const { base, overrides, problems } = view

  async function save(read: () => SettingsPatch) {
    try {
      await call('saveSettings', { overrides: read() })
      setOutcome('saved')
    } catch (error) {
      setOutcome(problemOf(error))
    }
  }
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    void save(() => overridesOf(new FormData(event.currentTarget), base))
  }

  return (
    <form
      class="sa-settings"
      aria-label={text.name}
      noValidate
      onSubmit={onSubmit}
      onReset={() => save(() => ({}))}
      onInput={() => setOutcome(undefined)}
    >
      <h2>{text.name}</h2>
      {problems.map((problem) => (
        <p key={problem} class="sa-notice sa-error">
          {problem}
        </p>
      ))}
      <Fields key={JSON.stringify(overrides)} view={view} />
      <div class="sa-actions">
        <p role="status" class={outcome === 'saved' ? undefined : 'sa-error'}>
          {outcome && (outcome === 'saved' ? text.saved : describeProblem(outcome, text))}
        </p>
        <button type="reset" class="sa-pill">
          {text.reset}
        </button>
        <button type="submit" class="sa-pill sa-save">
          {text.save}
        </button>
      </div>
    </form>
  )
}

/** Uncontrolled, and made anew when the saved settings change. */
const Fields = memo(({ view }: { view: SettingsView }) => {
  const { text } = useApp()
  const saved = { ...view.base, ...view.overrides }
  const field = (name: keyof Settings) => ({
    name,
    id: `sa-${name}`,
    'aria-describedby': `sa-${name}-hint`,
    class: 'sa-field',
  })
  return (
    <>
      <Row name="label">
        <input {...field('label')} defaultValue={saved.label} placeholder={text.name} />
      </Row>
      <Row name="history">
        <select {...field('history')}>
          {HistoryMode.options.map((mode) => (
            <option key={mode} value={mode} selected={mode === saved.history}>
              {text.historyModes[mode]}
            </option>
          ))}
        </select>
      </Row>
      <Row name="mirrorMaxChars">
        <input {...field('mirrorMaxChars')} type="number" defaultValue={String(saved.mirrorMaxChars)} />
      </Row>
      <Row name="reasoningEffort">
        <input {...field('reasoningEffort')} defaultValue={saved.reasoningEffort} />
      </Row>
      <Row name="denyTools">
        <input {...field('denyTools')} defaultValue={saved.denyTools.join(', ')} />
      </Row>
      <Row name="preload">
        <input {...field('preload')} type="checkbox" defaultChecked={saved.preload} />
      </Row>
      <Row name="opener">
        <textarea {...field('opener')} rows={2} defaultValue={saved.opener} />
      </Row>
      <Row name="persona">
        <textarea {...field('persona')} rows={6} defaultValue={saved.persona} placeholder={view.defaultPersona} />
      </Row>
    </>
  )
})

function Row({ name, children }: { name: keyof Settings; children: ComponentChildren }) {
  const [title, hint] = useApp().text.settings[name]
  return (
    <div class="sa-setting">
      <div>
        <label for={`sa-${name}`}>{title}</label>
        <p id={`sa-${name}-hint`}>{hint}</p>
      </div>
      {children}
    </div>
  )
}
