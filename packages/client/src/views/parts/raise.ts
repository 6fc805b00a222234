/** The `ref` of a manual popover. It goes in the top layer, since a sidebar can lie above DSH's overlay. */
export const raise = (element: HTMLElement | null) => element?.showPopover()
