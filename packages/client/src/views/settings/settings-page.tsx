import { useStore } from '@nanostores/preact'
import {
  EFFORTS,
  HistoryMode,
  newUuid,
  type Settings,
  type SettingsPatch,
  type SettingsView,
} from '@side-assistant/protocol'
import type { ComponentChildren, TargetedSubmitEvent } from 'preact'
import { useState } from 'preact/hooks'
import { call, type Problem, problemOf } from '../../link/call.ts'
import { describeProblem } from '../../text/describe.ts'
import { memo } from '../parts/memo.ts'
import { useApp } from '../root.tsx'
import { HostCheck } from './host-check.tsx'
import { describeIgnored, overridesOf } from './settings-form.ts'

/** DSH's settings dialog needs our name for a heading. Its Plugins page has that already. */
export function SettingsPage({ title }: { title: 'name' | 'settingsTitle' }) {
  const { text } = useApp()
  return (
    <>
      <SettingsForm title={text[title]} />
      <HostCheck />
    </>
  )
}

function SettingsForm({ title }: { title: string }) {
  const { app, text } = useApp()
  const view = useStore(app.topics.view('settings', ''))
  const reachable = useStore(app.topics.$reachable)
  const [outcome, setOutcome] = useState<Problem | 'saved'>()
  /** What a reset took away, until something else is saved. */
  const [undoable, setUndoable] = useState<SettingsPatch>()
  if (!view) return reachable ? null : <p class="sa-notice">{text.unreachable}</p>
  const { base, overrides, problems } = view

  async function save(read: () => SettingsPatch, replaced?: SettingsPatch) {
    try {
      await call('saveSettings', { overrides: read() })
      setOutcome('saved')
      setUndoable(replaced)
    } catch (error) {
      setOutcome(problemOf(error))
    }
  }
  const isDefault = Object.keys(overrides).length === 0
  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    void save(() => overridesOf(new FormData(event.currentTarget), base, text))
  }
  /** The button goes away, which would leave the focus nowhere. */
  function undoReset({ form }: HTMLButtonElement, before: SettingsPatch) {
    form?.querySelector<HTMLElement>('[type=submit]')?.focus()
    void save(() => before)
  }

  return (
    <form
      class="sa-settings"
      aria-label={text.name}
      noValidate
      onSubmit={onSubmit}
      onReset={() => save(() => ({}), isDefault ? undoable : overrides)}
      onInput={() => setOutcome(undefined)}
    >
      <h2>{title}</h2>
      {[...view.ignored.map((it) => describeIgnored(it, text)), ...problems].map((problem) => (
        <p key={problem} class="sa-notice sa-error">
          {problem}
        </p>
      ))}
      <Fields key={JSON.stringify(overrides)} view={view} />
      <div class="sa-actions">
        <p role="status" class={outcome === 'saved' ? undefined : 'sa-error'}>
          {outcome && (outcome === 'saved' ? text.saved : describeProblem(outcome, text))}
        </p>
        {undoable && isDefault && (
          <button type="button" class="sa-pill" onClick={({ currentTarget }) => undoReset(currentTarget, undoable)}>
            {text.undoReset}
          </button>
        )}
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
  // The dialog can open over the Plugins page, and each has these fields.
  const [form] = useState(newUuid)
  const saved = { ...view.base, ...view.overrides }
  const field = (name: keyof Settings) => ({
    name,
    id: `${form}-${name}`,
    'aria-describedby': `${form}-${name}-hint`,
    class: 'sa-field',
  })
  return (
    <>
      <Row form={form} name="label">
        <input {...field('label')} defaultValue={saved.label} placeholder={text.name} />
      </Row>
      <Row form={form} name="history">
        <select {...field('history')}>
          {HistoryMode.options.map((mode) => (
            <option key={mode} value={mode} selected={mode === saved.history}>
              {text.historyModes[mode]}
            </option>
          ))}
        </select>
      </Row>
      <Row form={form} name="mirrorMaxChars">
        <input {...field('mirrorMaxChars')} type="number" defaultValue={String(saved.mirrorMaxChars)} />
      </Row>
      <Row form={form} name="reasoningEffort">
        <input {...field('reasoningEffort')} defaultValue={saved.reasoningEffort} list={`${form}-efforts`} />
        <datalist id={`${form}-efforts`}>
          {EFFORTS.map((effort) => (
            <option key={effort} value={effort} />
          ))}
        </datalist>
      </Row>
      <Row form={form} name="denyTools">
        <input {...field('denyTools')} defaultValue={saved.denyTools.join(', ')} />
      </Row>
      <Row form={form} name="preload">
        <input {...field('preload')} type="checkbox" defaultChecked={saved.preload} />
      </Row>
      <Row form={form} name="memoryMb">
        <input {...field('memoryMb')} type="number" defaultValue={String(saved.memoryMb)} />
      </Row>
      <Row form={form} name="opener">
        <textarea {...field('opener')} rows={2} defaultValue={saved.opener} />
      </Row>
      <Row form={form} name="persona">
        <textarea {...field('persona')} rows={6} defaultValue={saved.persona} placeholder={view.defaultPersona} />
      </Row>
    </>
  )
})

function Row({ form, name, children }: { form: string; name: keyof Settings; children: ComponentChildren }) {
  const [title, hint] = useApp().text.settings[name]
  return (
    <div class="sa-setting">
      <div>
        <label for={`${form}-${name}`}>{title}</label>
        <p id={`${form}-${name}-hint`}>{hint}</p>
      </div>
      {children}
    </div>
  )
}
