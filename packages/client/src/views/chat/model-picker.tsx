import { useStore } from '@nanostores/preact'
import type { ModelOption } from '@side-assistant/protocol'
import { useEffect } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import { optionOf } from '../../state/draft.ts'
import type { Assistant } from '../../state/roster.ts'
import { Icon } from '../parts/icon.tsx'
import { Menu, MenuGroup, MenuItem } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'

interface ModelPickerProps {
  chat: Chat
  assistant: Assistant
  /** Changes when the main session's model is worth asking for again. */
  visits: number
}

export function ModelPicker({ chat, assistant, visits }: ModelPickerProps) {
  const { app, text } = useApp()
  const { id: session, $catalog, refreshCatalog, roster } = chat.session
  const catalog = useStore($catalog)
  const stream = useStore(app.topics.$stream)
  const picks = useStore(app.picks.$all)
  const configured = useStore(app.$settings).reasoningEffort
  const models = catalog?.models ?? []
  const choice = assistant.model ?? catalog?.defaultModel
  const option = optionOf(models, choice)
  const effort = option?.efforts.find(({ id }) => id === choice?.reasoningEffort)

  const refresh = () => refreshCatalog().catch(chat.report)

  // Until its first question, an assistant's model follows all of these.
  useEffect(() => {
    if (stream) void refresh()
  }, [stream, visits, picks, configured])
  useEffect(() => app.shell.onModelChange(session, refresh), [session])

  function choose({ provider, model, efforts }: ModelOption, wanted: string | undefined, remember: () => void) {
    const reasoningEffort = efforts.find(({ id }) => id === wanted)?.id
    void chat.attempt(() => roster.choose(chat.id, { model: { provider, model, reasoningEffort } }).then(remember))
    chat.focus()
  }

  if (!catalog || models.length === 0) return null

  const pickModel = (picked: ModelOption) =>
    choose(picked, choice?.reasoningEffort, () => app.picks.rememberModel(catalog, picked, choice))
  const pickEffort = (of: ModelOption, picked: string) =>
    choose(of, picked, () => !configured && app.picks.rememberEffort(catalog, picked))

  const name = option?.name ?? choice?.model ?? ''
  const face = (
    <>
      <span class="sa-clip">{name || text.model}</span> {effort && <span class="sa-effort">{effort.name}</span>}
      <Icon name="chevron" />
    </>
  )
  return (
    <Menu
      label={text.model}
      trigger={{
        class: 'sa-model',
        'aria-label': `${text.model}: ${name} ${effort?.name ?? ''}`,
        disabled: assistant.answering,
        onClick: refresh,
        children: face,
      }}
    >
      {[...new Set(models.map(({ providerName }) => providerName))].map((providerName) => (
        <MenuGroup key={providerName} label={providerName}>
          {models
            .filter((candidate) => candidate.providerName === providerName)
            .map((candidate) => (
              <MenuItem key={candidate.model} checked={candidate === option} onPick={() => pickModel(candidate)}>
                <span class="sa-clip">{candidate.name}</span>
              </MenuItem>
            ))}
        </MenuGroup>
      ))}
      {option && option.efforts.length > 0 && (
        <MenuGroup label={text.effort}>
          {option.efforts.map((candidate) => (
            <MenuItem key={candidate.id} checked={candidate === effort} onPick={() => pickEffort(option, candidate.id)}>
              <span class="sa-clip">{candidate.name}</span>
            </MenuItem>
          ))}
        </MenuGroup>
      )}
    </Menu>
  )
}
