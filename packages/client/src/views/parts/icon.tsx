import type { ButtonHTMLAttributes } from 'preact'

export const PATHS = {
  assistant:
    'M4 2.5h4.5A2.5 2.5 0 0 1 11 5v3.5A2.5 2.5 0 0 1 8.5 11H6.5l-3 2.5v-2.55A2.5 2.5 0 0 1 1.5 8.5V5A2.5 2.5 0 0 1 4 2.5zM14 2.5v11',
  bell: 'M2.5 11.5h11L12 9.5v-3a4 4 0 0 0-8 0v3zM6.5 14h3',
  plus: 'M8 2.5v11M2.5 8h11',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  back: 'M10 3L5 8l5 5',
  chevron: 'M4.5 6.5L8 10l3.5-3.5',
  chevronUp: 'M4.5 9.5L8 6l3.5 3.5',
  run: 'M6 4h7.5M6 8h7.5M6 12h7.5M2.5 4h.75M2.5 8h.75M2.5 12h.75',
  ask: 'M8 2a6 6 0 1 0 .01 0M6.2 6.5a1.8 1.8 0 1 1 2.7 1.55c-.55.33-.9.6-.9 1.2M8 11.2v.1',
  chevronRight: 'M6.5 4.5L10 8l-3.5 3.5',
  pen: 'M2.5 13.5l.7-3.2 7.5-7.5a1.8 1.8 0 0 1 2.5 2.5l-7.5 7.5z',
  more: 'M2.6 8a.5.5 0 1 0 0-.01M7.5 8a.5.5 0 1 0 0-.01M12.4 8a.5.5 0 1 0 0-.01',
  send: 'M8 13.5v-11M3.5 7L8 2.5 12.5 7',
  stop: 'M4 4h8v8H4z',
  check: 'M3 8.5L6.5 12 13 4.5',
  copy: 'M4 5h5a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM5.5 2H11a3 3 0 0 1 3 3v5.5',
  toMain: 'M6 3L2 7l4 4M2 7h8a4 4 0 0 1 4 4v2',
  clip: 'M13 7.5l-5 5a3.2 3.2 0 0 1-4.5-4.5l5.2-5.2a2.1 2.1 0 0 1 3 3L6.6 10.9a1 1 0 0 1-1.5-1.5L9.5 5',
  file: 'M9 2H5a2 2 0 0 0-2 2v8a2 2 0 0 0 2 2h6a2 2 0 0 0 2-2V6zM9 2v4h4',
  search: 'M7 2.5a4.5 4.5 0 1 0 .01 0M10.3 10.3l3.2 3.2',
  temporary: 'M4 2h8M4 14h8M5 2c0 5 6 7 6 12M11 2c0 5-6 7-6 12',
  eye: 'M1.5 8s2.4-4.5 6.5-4.5S14.5 8 14.5 8s-2.4 4.5-6.5 4.5S1.5 8 1.5 8zM8 6.2a1.8 1.8 0 1 0 .01 0',
  eyeClosed: 'M1.5 8s2.4-4.5 6.5-4.5S14.5 8 14.5 8s-2.4 4.5-6.5 4.5S1.5 8 1.5 8zM3 13L13 3',
  thought: 'M6.5 14h3M6 11.5v-1.3a4.4 4.4 0 1 1 4 0v1.3z',
  tool: 'M4 2.5h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5 6l2 2-2 2M8.5 10H11',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="sa-icon" data-icon={name} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}

interface IconButtonProps
  extends Pick<
    ButtonHTMLAttributes,
    'onClick' | 'onMouseDown' | 'disabled' | 'aria-pressed' | 'aria-disabled' | 'aria-description'
  > {
  icon: IconName
  label: string
  class?: string
}

export function IconButton({ icon, label, class: variant = '', ...rest }: IconButtonProps) {
  return (
    <button type="button" class={`sa-round ${variant}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  )
}

/** For `onMouseDown`: pressing the button leaves the focus and the selection where they are. */
export const keepFocus = (event: Event) => event.preventDefault()
