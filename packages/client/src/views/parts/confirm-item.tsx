import type { ComponentChildren } from 'preact'
import { useApp } from '../root.tsx'
import { MenuItem } from './menu.tsx'
import { useLapse } from './use-lapse.ts'

const CONFIRM_WITHIN_MS = 4000

interface ConfirmItemProps {
  onConfirm(closeMenu: () => void): void
  class?: string
  children: ComponentChildren
}

/** A menu item that takes two presses, the second within four seconds. */
export function ConfirmItem({ onConfirm, class: variant = '', children }: ConfirmItemProps) {
  const { text } = useApp()
  const [armed, setArmed] = useLapse(CONFIRM_WITHIN_MS)
  function onPick(closeMenu: () => void) {
    setArmed(!armed)
    if (armed) onConfirm(closeMenu)
  }
  return (
    <MenuItem stay class={armed ? `${variant} sa-error` : variant} onPick={onPick}>
      {armed ? text.confirm : children}
    </MenuItem>
  )
}
