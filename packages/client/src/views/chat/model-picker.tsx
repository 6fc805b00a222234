import { useStore } from '@nanostores/preact'
import type { ModelChoice, ModelOption } from '@side-assistant/protocol'
import { useEffect } from 'preact/hooks'
import { call } from '../../link/call.ts'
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
  const { id: session, $catalog, roster } = chat.session
  const catalog = useStore($catalog)
  const stream = useStore(app.topics.$stream)
  const models = catalog?.models ?? []
  const choice = assistant.model ?? catalog?.defaultModel
  const option = optionOf(models, choice)
  const effort = option?.efforts.find(({ id }) => id === choice?.reasoningEffort)

  const choose = (model: ModelChoice | undefined) => chat.attempt(() => roster.choose(chat.id, { model }))

  async function refresh() {
    const fresh = await call('catalog', { session })
    $catalog.set(fresh)
    // The model remembered from an earlier assistant may have been taken off the host since.
    const remembered = roster.creationOf(chat.id)?.model
    if (remembered && !optionOf(fresh.models, remembered)) await choose(undefined)
  }

  useEffect(() => {
    if (stream) refresh().catch(chat.report)
  }, [stream, visits])

  function pick({ provider, model, efforts }: ModelOption, wanted = choice?.reasoningEffort) {
    void choose({ provider, model, reasoningEffort: efforts.find(({ id }) => id === wanted)?.id })
    chat.focus()
  }

  if (models.length === 0) return null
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
        onClick: () => refresh().catch(chat.report),
        children: face,
      }}
    >
      {[...new Set(models.map(({ providerName }) => providerName))].map((providerName) => (
        <MenuGroup key={providerName} label={providerName}>
          {models
            .filter((candidate) => candidate.providerName === providerName)
            .map((candidate) => (
              <MenuItem key={candidate.model} checked={candidate === option} onPick={() => pick(candidate)}>
                <span class="sa-clip">{candidate.name}</span>
              </MenuItem>
            ))}
        </MenuGroup>
      ))}
      {option && option.efforts.length > 0 && (
        <MenuGroup label={text.effort}>
          {option.efforts.map((candidate) => (
            <MenuItem key={candidate.id} checked={candidate === effort} onPick={() => pick(option, candidate.id)}>
              <span class="sa-clip">{candidate.name}</span>
            </MenuItem>
          ))}
        </MenuGroup>
      )}
    </Menu>
  )
}
