import { newUuid } from '@side-assistant/protocol'
import type { ButtonHTMLAttributes, ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Icon, type IconName } from './icon.tsx'
import { containEscape, itemForKey } from './keys.ts'

const GAP = 6
const MENU_WIDTH = 288

interface MenuProps {
  label: string
  /** The button that opens it. Its `onClick` can keep the menu shut with `preventDefault`. */
  trigger: Omit<ButtonHTMLAttributes, 'role'>
  children: ComponentChildren
}

const itemsOf = (menu: HTMLElement | null) => [...(menu?.querySelectorAll<HTMLElement>('[role^=menuitem]') ?? [])]

/** Under the button, or above it in the lower half of the window. */
function placeBeside(button: DOMRect): string {
  const right = Math.max(Math.min(innerWidth - button.right, innerWidth - MENU_WIDTH - GAP), GAP)
  const [side, offset] = button.top < innerHeight / 2 ? ['top', button.bottom] : ['bottom', innerHeight - button.top]
  return `right:${right}px;${side}:${offset + GAP}px;width:${MENU_WIDTH}px;max-height:${innerHeight - offset - 3 * GAP}px`
}

/** A native popover: the browser closes it on Esc, an outside click or a second press, and gives the focus back. */
export function Menu({ label, trigger, children }: MenuProps) {
  // Not `useId`, which repeats itself in each Preact root.
  const [id] = useState(newUuid)
  const button = useRef<HTMLButtonElement>(null)
  const menu = useRef<HTMLDivElement>(null)
  const [place, setPlace] = useState<string>()
  const [isOpen, setOpen] = useState(false)

  function takeFocus() {
    if (place && !menu.current?.contains(document.activeElement)) itemsOf(menu.current)[0]?.focus()
  }
  // A render can take the focused item away.
  useLayoutEffect(takeFocus)

  function onKeyDown(event: KeyboardEvent) {
    containEscape(event)
    if (event.key === 'Tab') menu.current?.hidePopover()
    const items = itemsOf(menu.current)
    itemForKey(event, items, items.indexOf(event.target as HTMLElement), ['ArrowUp', 'ArrowDown'])?.focus()
  }

  return (
    <>
      <button {...trigger} type="button" ref={button} popovertarget={id} aria-haspopup="menu" aria-expanded={isOpen} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it is a menu whenever it shows */}
      <div
        id={id}
        ref={menu}
        popover="auto"
        // DSH takes any menu in the page, even a hidden one, for an open dialog, and turns its shortcuts off.
        {...(isOpen && { role: 'menu', 'aria-label': label })}
        class="sa-menu"
        style={place}
        onKeyDown={onKeyDown}
        onBeforeToggle={({ newState }) => {
          setOpen(newState === 'open')
          if (newState === 'open' && button.current) setPlace(placeBeside(button.current.getBoundingClientRect()))
        }}
        // Emptied only afterwards: the browser gives the focus back only if it is still inside.
        onToggle={({ newState }) => (newState === 'open' ? takeFocus() : setPlace(undefined))}
      >
        {place && children}
      </div>
    </>
  )
}

interface MenuItemProps {
  onPick(closeMenu: () => void): void
  icon?: IconName
  /** Makes it one of a set of choices. */
  checked?: boolean
  /** With `checked`, makes it a switch of its own instead. */
  toggle?: boolean
  /** Leaves the menu open. */
  stay?: boolean
  label?: string
  class?: string
  children: ComponentChildren
}

export function MenuItem({ onPick, icon, checked, toggle, stay, label, class: variant = '', children }: MenuItemProps) {
  const role =
    checked === undefined
      ? { role: 'menuitem' as const }
      : { role: toggle ? ('menuitemcheckbox' as const) : ('menuitemradio' as const), 'aria-checked': checked }
  return (
    <button
      {...role}
      type="button"
      class={`sa-item ${variant}`}
      tabIndex={-1}
      aria-label={label}
      onClick={({ currentTarget }) => {
        const menu = currentTarget.closest<HTMLElement>('[popover]')
        const closeMenu = () => menu?.hidePopover()
        if (!stay) closeMenu()
        onPick(closeMenu)
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
      {checked && <Icon name="check" />}
    </button>
  )
}

export function MenuGroup({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="sa-group">
      <legend>{label}</legend>
      {children}
    </fieldset>
  )
}
