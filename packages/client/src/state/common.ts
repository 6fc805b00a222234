import type { Basics } from './basics.ts'
import type { createNews } from './news.ts'

/** All that a session's stores may use of the rest of the page's. */
export interface Common extends Basics {
  news: ReturnType<typeof createNews>
}
