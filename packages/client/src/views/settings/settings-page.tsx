import { useStore } from '@nanostores/preact'
import type { SettingsPatch } from '@side-assistant/protocol'
import type { TargetedEvent } from 'preact'
import { useState } from 'preact/hooks'
import { call, type Problem, problemOf } from '../../link/call.ts'
import { describeProblem } from '../../text/describe.ts'
import { RulesSetting } from '../news/rules-setting.tsx'
import { useApp } from '../root.tsx'
import { Fields } from './fields.tsx'
import { changedSince, describeIgnored, type FormValues, overridesOf, valuesOf } from './settings-form.ts'

/** DSH's settings dialog needs our name for a heading. Its Plugins page has that already. */
export function SettingsPage({ title }: { title: 'name' | 'settingsTitle' }) {
  const { text } = useApp()
  return (
    <>
      <SettingsForm title={text[title]} />
      <RulesSetting />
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
  /** What was typed and not saved. Every other field follows what any browser saves. */
  const [edits, setEdits] = useState<Partial<FormValues>>({})
  /** The reply to a save can overtake the stream, which then still shows what it was saved `over`. */
  const [accepted, setAccepted] = useState<{ overrides: SettingsPatch; over?: SettingsPatch }>()
  if (!view) return reachable ? null : <p class="sa-notice">{text.unreachable}</p>
  const { base, problems, unlistedServers = [] } = view
  const overrides = accepted?.over === view.overrides ? accepted.overrides : view.overrides
  const values = { ...valuesOf({ ...base, ...overrides }), ...edits }

  async function save(read: () => SettingsPatch, replaced?: SettingsPatch) {
    try {
      const saved = { overrides: read(), over: view?.overrides }
      await call('saveSettings', { overrides: saved.overrides })
      setAccepted(saved)
      // What was typed while the request was under way is still unsaved.
      setEdits((latest) => changedSince(edits, latest))
      setOutcome('saved')
      setUndoable(replaced)
    } catch (error) {
      setOutcome(problemOf(error))
    }
  }
  const isDefault = Object.keys(overrides).length === 0
  function onSubmit(event: Event) {
    event.preventDefault()
    void save(() => overridesOf(values, base, text))
  }
  function onReset(event: Event) {
    event.preventDefault()
    void save(() => ({}), isDefault ? undoable : overrides)
  }
  function onInput({ target }: TargetedEvent<HTMLFormElement>) {
    const { name, type, checked, value } = target as HTMLInputElement
    setEdits((earlier) => ({ ...earlier, [name]: type === 'checkbox' ? checked : value }))
    setOutcome(undefined)
  }
  /** The button goes away, which would leave the focus nowhere. */
  function undoReset({ form }: HTMLButtonElement, before: SettingsPatch) {
    form?.querySelector<HTMLElement>('[type=submit]')?.focus()
    void save(() => before)
  }

  return (
    <form class="sa-settings" aria-label={text.name} noValidate onSubmit={onSubmit} onReset={onReset} onInput={onInput}>
      <h2>{title}</h2>
      {[
        ...view.ignored.map((it) => describeIgnored(it, text)),
        ...unlistedServers.map(({ name, cause }) => text.unlistedServer(name, cause)),
        ...problems,
      ].map((problem) => (
        <p key={problem} class="sa-notice sa-error">
          {problem}
        </p>
      ))}
      <Fields values={values} defaultPersona={view.defaultPersona} />
      <div class="sa-actions">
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
      <p role="status" class={outcome === 'saved' ? 'sa-outcome' : 'sa-outcome sa-error'}>
        {outcome && (outcome === 'saved' ? text.saved : describeProblem(outcome, text))}
      </p>
    </form>
  )
}
