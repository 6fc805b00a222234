import { createElement } from 'react'
import { PATHS } from '../views/parts/icon.tsx'

/** Our icon, for the places where DSH draws it: in the ink of a menu row, or in the accent on a start card. */
export const glyph =
  (stroke = 'currentColor') =>
  ({ size }: { size: number }) =>
    createElement(
      'svg',
      { className: 'sa-icon', viewBox: '0 0 16 16', 'aria-hidden': true, style: { width: size, height: size, stroke } },
      createElement('path', { d: PATHS.assistant }),
    )
