import { readSettings, type Settings, type SettingsPatch, type SettingsView } from '@side-assistant/protocol'
import type { Text } from '../../text/en.ts'

/** As typed, so not yet valid. */
export type FormValues = Record<keyof Settings, string | number | boolean>

/** As the fields hold them. The leading keys are in the order of the page, which is then that of its faults. */
export const valuesOf = ({ label, history, mirrorMaxChars, reasoningEffort, ...rest }: Settings): FormValues => ({
  label,
  history,
  mirrorMaxChars,
  reasoningEffort,
  ...rest,
  denyTools: rest.denyTools.join(', '),
  mcpServers: rest.mcpServers.join(', '),
})

export const changedSince = (earlier: Partial<FormValues>, latest: Partial<FormValues>): Partial<FormValues> =>
  Object.fromEntries(Object.entries(latest).filter(([key, value]) => value !== earlier[key as keyof Settings]))

/** Undefined for a key that is no setting. */
function describeFault(key: string, text: Text): string | undefined {
  if (!Object.hasOwn(text.settings, key)) return undefined
  const [title, , rule] = text.settings[key as keyof Settings]
  return text.badSetting(title ?? key, rule ?? '')
}

export const describeIgnored = ({ key, from }: SettingsView['ignored'][number], text: Text): string =>
  `${text.ignoredSetting[from](key)} ${describeFault(key, text) ?? text.unknownSetting}`

/** What the form holds that differs from `base`. Throws an error that names each field at fault as the page does. */
export function overridesOf(form: FormValues, base: Settings, text: Text): SettingsPatch {
  const { settings, faults } = readSettings({
    ...form,
    mirrorMaxChars: Number(form.mirrorMaxChars),
    memoryMb: Number(form.memoryMb),
  })
  if (faults.length > 0) throw new Error(faults.map(({ key }) => describeFault(key, text)).join(' '))
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => String(value) !== String(base[key as keyof Settings])),
  )
}
