import { EFFORTS, HistoryMode, newUuid, type Settings } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { useApp } from '../root.tsx'
import type { FormValues } from './settings-form.ts'

export function Fields({ values, defaultPersona }: { values: FormValues; defaultPersona: string }) {
  const { text } = useApp()
  // The dialog can open over the Plugins page, and each has these fields.
  const [form] = useState(newUuid)
  const field = (name: keyof Settings) => ({
    name,
    id: `${form}-${name}`,
    'aria-describedby': `${form}-${name}-hint`,
    class: 'sa-field',
    ...(name === 'preload' ? { checked: values[name] === true } : { value: String(values[name]) }),
  })
  return (
    <>
      <Row form={form} name="label">
        <input {...field('label')} placeholder={text.name} />
      </Row>
      <Row form={form} name="history">
        <select {...field('history')}>
          {HistoryMode.options.map((mode) => (
            <option key={mode} value={mode}>
              {text.historyModes[mode]}
            </option>
          ))}
        </select>
      </Row>
      <Row form={form} name="mirrorMaxChars">
        <input {...field('mirrorMaxChars')} type="number" />
      </Row>
      <Row form={form} name="reasoningEffort">
        <input {...field('reasoningEffort')} list={`${form}-efforts`} />
        <datalist id={`${form}-efforts`}>
          {EFFORTS.map((effort) => (
            <option key={effort} value={effort} />
          ))}
        </datalist>
      </Row>
      <Row form={form} name="denyTools">
        <input {...field('denyTools')} />
      </Row>
      <Row form={form} name="mcpServers">
        <input {...field('mcpServers')} />
      </Row>
      <Row form={form} name="preload">
        <input {...field('preload')} type="checkbox" />
      </Row>
      <Row form={form} name="memoryMb">
        <input {...field('memoryMb')} type="number" />
      </Row>
      <Row form={form} name="opener">
        <textarea {...field('opener')} rows={2} />
      </Row>
      <Row form={form} name="persona">
        <textarea {...field('persona')} rows={6} placeholder={defaultPersona} />
      </Row>
    </>
  )
}

function Row({ form, name, children }: { form: string; name: keyof Settings; children: ComponentChildren }) {
  const [title, hint] = useApp().text.settings[name]
  return (
    <div class="sa-setting">
      <div>
        <label for={`${form}-${name}`}>{title}</label>
        <p id={`${form}-${name}-hint`}>{hint}</p>
      </div>
      {children}
    </div>
  )
}
