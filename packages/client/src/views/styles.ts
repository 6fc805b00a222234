import markdown from '@side-assistant/markdown/markdown.css'
import chat from './chat/chat.css'
import compact from './chat/compact.css'
import composer from './chat/composer.css'
import powers from './chat/powers.css'
import strip from './chat/strip.css'
import dock from './dock/dock.css'
import parts from './parts/parts.css'
import run from './run/run.css'
import settings from './settings/settings.css'

export const STYLES = [parts, markdown, dock, strip, chat, composer, powers, run, settings, compact].join('\n')
