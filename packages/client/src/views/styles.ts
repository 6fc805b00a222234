import { atom } from 'nanostores'
import chat from './chat/chat.css'
import compact from './chat/compact.css'
import composer from './chat/composer.css'
import powers from './chat/powers.css'
import strip from './chat/strip.css'
import dock from './dock/dock.css'
import news from './news/news.css'
import parts from './parts/parts.css'
import run from './run/run.css'
import settings from './settings/settings.css'

export const $styles = atom([parts, dock, news, strip, chat, composer, powers, run, settings, compact])

/** For a module that is loaded on first use to call as it loads. Its rules come after all others. */
export function addStyles(sheet: string): void {
  $styles.set([...$styles.get(), sheet])
}
