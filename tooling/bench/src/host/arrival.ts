import type { Match, Model, ModelRequest } from '@side-assistant/harness'

/** The next matching request. Unlike `model.next`, it neither polls nor gives up, so it can be timed. */
export const arrival = (model: Model, match: Match): Promise<ModelRequest> =>
  new Promise((resolve) =>
    model.script(match, (request) => {
      resolve(request)
      return 'Answered.'
    }),
  )
