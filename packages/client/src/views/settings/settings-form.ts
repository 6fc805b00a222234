import { parseOrRefuse, type Settings, SettingsPatch } from '@side-assistant/protocol'

/** What the form holds that differs from `base`. Throws a refusal that names the key at fault. */
export function overridesOf(form: FormData, base: Settings): SettingsPatch {
  const field = (key: keyof Settings) => String(form.get(key) ?? '')
  const typed = parseOrRefuse(SettingsPatch, {
    label: field('label'),
    opener: field('opener'),
    persona: field('persona'),
    denyTools: field('denyTools')
      .split(/[\s,，]+/)
      .filter(Boolean),
    reasoningEffort: field('reasoningEffort'),
    preload: form.has('preload'),
    history: field('history'),
    mirrorMaxChars: Number(field('mirrorMaxChars')),
  })
  return Object.fromEntries(
    Object.entries(typed).filter(([key, value]) => String(value) !== String(base[key as keyof Settings])),
  )
}
