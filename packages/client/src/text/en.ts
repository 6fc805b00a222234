import { en as alerts } from './areas/alerts.ts'
import { en as answers } from './areas/answers.ts'
import { en as assistants } from './areas/assistants.ts'
import { en as attachments } from './areas/attachments.ts'
import { en as chat } from './areas/chat.ts'
import { en as hostCheck } from './areas/host-check.ts'
import { en as powers } from './areas/powers.ts'
import { en as problems } from './areas/problems.ts'
import { en as run } from './areas/run.ts'
import { en as settings } from './areas/settings.ts'

export const en = {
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

export type Text = typeof en
