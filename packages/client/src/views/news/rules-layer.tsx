import { useStore } from '@nanostores/preact'
import { useApp } from '../root.tsx'
import { RulesDialog } from './lazy-views.ts'

/** The dialog outlives the menu that opened it. */
export function RulesLayer() {
  const { $editsRules } = useApp().app.news
  return useStore($editsRules) ? <RulesDialog onClose={() => $editsRules.set(false)} /> : null
}
