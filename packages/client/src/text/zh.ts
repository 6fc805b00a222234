import { zh as alerts } from './areas/alerts.ts'
import { zh as answers } from './areas/answers.ts'
import { zh as assistants } from './areas/assistants.ts'
import { zh as attachments } from './areas/attachments.ts'
import { zh as chat } from './areas/chat.ts'
import { zh as hostCheck } from './areas/host-check.ts'
import { zh as powers } from './areas/powers.ts'
import { zh as problems } from './areas/problems.ts'
import { zh as run } from './areas/run.ts'
import { zh as settings } from './areas/settings.ts'
import type { Text } from './en.ts'

export const zh: Text = {
  ...alerts,
  ...answers,
  ...assistants,
  ...attachments,
  ...chat,
  ...hostCheck,
  ...powers,
  ...problems,
  ...run,
  ...settings,
}
