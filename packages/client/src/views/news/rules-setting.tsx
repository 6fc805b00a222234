import { useState } from 'preact/hooks'
import { useApp } from '../root.tsx'
import { RulesDialog } from './lazy-views.ts'
import { useWords } from './use-words.ts'

/** The way to the rules from the settings page. Its dialog is inside DSH's own, which keeps the focus to itself. */
export function RulesSetting() {
  const { text } = useApp()
  const words = useWords()
  const [isOpen, setOpen] = useState(false)
  return (
    <section class="sa-settings" style="margin-bottom:16px">
      <div class="sa-setting">
        <div>
          <h2>{words.heading}</h2>
          <p>{words.intro}</p>
        </div>
        <button type="button" class="sa-pill" onClick={() => setOpen(true)}>
          {text.alertRules}
        </button>
      </div>
      {isOpen && <RulesDialog onClose={() => setOpen(false)} />}
    </section>
  )
}
