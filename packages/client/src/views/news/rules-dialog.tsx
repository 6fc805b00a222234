import { useStore } from '@nanostores/preact'
import { type AlertRules, faultOfPath, messageOf, PATH_RULES, RULE_ACTIONS } from '@side-assistant/protocol'
import type { TargetedSubmitEvent } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { call, problemOf } from '../../link/call.ts'
import { describeProblem } from '../../text/describe.ts'
import { containEscape } from '../parts/keys.ts'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { useWords, type Words } from './use-words.ts'

/** What is wrong with the lines of the paths' field, if anything. */
function faultIn(lines: string[], words: Words): string | undefined {
  for (const [index, line] of lines.entries()) {
    const fault = faultOfPath(line)
    if (fault) return words.badLine(index + 1, words.faults[fault])
  }
  return lines.filter(Boolean).length > PATH_RULES.count ? words.tooMany : undefined
}

/** A native modal dialog: the browser keeps the focus inside, closes it on Esc and gives the focus back. */
export function RulesDialog({ onClose }: { onClose(): void }) {
  const { text } = useApp()
  const words = useWords()
  const dialog = useRef<HTMLDialogElement>(null)
  const { value: rules, problem } = useLoaded(() => call('alertRules', {}), [])
  const close = () => dialog.current?.close()
  useLayoutEffect(() => {
    if ((rules || problem) && !dialog.current?.open) dialog.current?.showModal()
  }, [rules, problem])
  return (
    <dialog ref={dialog} class="sa-rules" aria-label={words.title} onKeyDown={containEscape} onClose={onClose}>
      <h2>{words.title}</h2>
      {rules && <RulesForm rules={rules} close={close} />}
      {problem && <Footer fault={describeProblem(problem, text)} close={close} />}
    </dialog>
  )
}

function RulesForm({ rules, close }: { rules: AlertRules; close(): void }) {
  const { app, text } = useApp()
  const words = useWords()
  const { preload } = useStore(app.$settings)
  const wasNotifying = useStore(app.preferences.$all).notify ?? false
  const [notifies, setNotifies] = useState(wasNotifying)
  const [fault, setFault] = useState<string>()
  const paths = useRef<HTMLTextAreaElement>(null)

  async function save(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const lines = (paths.current?.value ?? '').split('\n').map((line) => line.trim())
    const badPath = faultIn(lines, words)
    setFault(badPath)
    if (badPath) return paths.current?.focus()
    const actions = RULE_ACTIONS.filter((action) => form.has(action))
    // Begun first: a browser asks for its permission only straight after a press.
    const toggled = notifies === wasNotifying ? undefined : app.news.toggle().catch(messageOf)
    const saved = call('saveAlertRules', { actions, paths: lines.filter(Boolean) }).catch((error) =>
      describeProblem(problemOf(error), text),
    )
    const failure = (await saved) || (await toggled)
    if (failure) setFault(failure)
    else close()
  }

  return (
    <form onSubmit={save}>
      <p>{words.intro}</p>
      <fieldset>
        <legend>{words.actions}</legend>
        <div class="sa-rule-actions">
          {RULE_ACTIONS.map((action) => (
            <label key={action}>
              <input type="checkbox" name={action} defaultChecked={rules.actions.includes(action)} />
              {text.actionNames[action]}
            </label>
          ))}
        </div>
        <p>{words.actionsHint}</p>
      </fieldset>
      <fieldset>
        <legend>{words.paths}</legend>
        <textarea
          ref={paths}
          class="sa-field"
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          aria-label={words.paths}
          placeholder={'migrations/**\n.env*'}
          defaultValue={rules.paths.join('\n')}
        />
        <p>{words.pathsHint}</p>
      </fieldset>
      <label>
        <input type="checkbox" checked={notifies} onChange={(event) => setNotifies(event.currentTarget.checked)} />
        {text.notify}
      </label>
      {!preload && !notifies && <p>{words.withoutPreload}</p>}
      <Footer fault={fault} close={close} canSave />
    </form>
  )
}

function Footer({ fault, close, canSave }: { fault?: string; close(): void; canSave?: boolean }) {
  const words = useWords()
  return (
    <div class="sa-rule-footer">
      {fault && (
        <p class="sa-error" role="alert">
          {fault}
        </p>
      )}
      <button type="button" class="sa-pill" onClick={close}>
        {words.cancel}
      </button>
      {canSave && (
        <button type="submit" class="sa-pill sa-save">
          {words.save}
        </button>
      )}
    </div>
  )
}
