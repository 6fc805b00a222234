// The sidebar's service tells neither whether it is fullscreen nor whether a tab floats.
export const ON_SCREEN = '[data-sidebar-right-session]:not([hidden]) [data-sidebar-right-panel]'
export const COVERING = `${ON_SCREEN}[data-sidebar-right-panel=fullscreen][data-sidebar-right-open]`
