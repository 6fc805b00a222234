import * as v from 'valibot'

export const HistoryMode = v.picklist(['digest', 'transcript', 'none'])
export type HistoryMode = v.InferOutput<typeof HistoryMode>

const text = (max: number) => v.pipe(v.string(), v.maxLength(max))

/** Some of the settings: the plugin row's config, or what the settings page overrides. */
export const SettingsPatch = v.partial(
  v.strictObject({
    label: v.pipe(text(60), v.trim()),
    opener: v.pipe(text(4000), v.trim()),
    persona: text(50_000),
    denyTools: v.pipe(v.array(v.pipe(text(200), v.trim(), v.nonEmpty())), v.maxLength(500)),
    reasoningEffort: v.pipe(text(60), v.trim(), v.nonEmpty()),
    preload: v.boolean(),
    history: HistoryMode,
    mirrorMaxChars: v.pipe(v.number(), v.integer(), v.minValue(1000), v.maxValue(2_000_000)),
  }),
)
export type SettingsPatch = v.InferOutput<typeof SettingsPatch>
export type Settings = Required<SettingsPatch>

/** An empty `label` or `persona` means ours. */
export const DEFAULT_SETTINGS: Settings = {
  label: '',
  opener: '',
  persona: '',
  denyTools: ['send_message'],
  reasoningEffort: 'off',
  preload: true,
  history: 'digest',
  mirrorMaxChars: 100_000,
}
