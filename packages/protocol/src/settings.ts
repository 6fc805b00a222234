import * as v from 'valibot'
import { messageOf, parseOrRefuse } from './refusal.ts'

export const HistoryMode = v.picklist(['digest', 'transcript', 'none'])
export type HistoryMode = v.InferOutput<typeof HistoryMode>

const text = (max: number) => v.pipe(v.string(), v.maxLength(max))

/** Every effort that DSH's providers know. A model offers some of them. */
export const EFFORTS = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max', 'inherit'] as const

const inAnyCase = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase())

/** A list, or one line with any of the separators and full-width forms that an input method gives. No name has a bracket or a quote. */
const ToolPatterns = v.pipe(
  v.union([v.string(), v.array(v.nullable(v.union([v.string(), v.number()])))]),
  v.transform((given) =>
    String(given)
      .normalize('NFKC')
      .split(/[\s\p{Cf},;、。|[\]【】"'`“”‘’「」]+/u)
      .filter(Boolean),
  ),
  v.array(text(200)),
  v.maxLength(500),
)

/** Some of the settings: the plugin row's config, or what the settings page overrides. */
export const SettingsPatch = v.partial(
  v.strictObject({
    label: v.pipe(text(60), v.trim()),
    opener: v.pipe(text(4000), v.trim()),
    persona: text(50_000),
    denyTools: ToolPatterns,
    mcpServers: ToolPatterns,
    reasoningEffort: v.pipe(inAnyCase, v.picklist(['', ...EFFORTS])),
    preload: v.boolean(),
    history: v.pipe(inAnyCase, HistoryMode),
    mirrorMaxChars: v.pipe(v.number(), v.integer(), v.minValue(1000), v.maxValue(2_000_000)),
    memoryMb: v.pipe(v.number(), v.integer(), v.minValue(16), v.maxValue(4000)),
  }),
)
export type SettingsPatch = v.InferOutput<typeof SettingsPatch>
export type Settings = Required<SettingsPatch>

export interface SettingFault {
  key: string
  message: string
}

/** Each key by itself, so that a bad one costs no other. */
export function readSettings(given: object): { settings: SettingsPatch; faults: SettingFault[] } {
  const settings: SettingsPatch = {}
  const faults: SettingFault[] = []
  for (const [key, value] of Object.entries(given)) {
    try {
      // YAML reads a key with nothing after its colon as null.
      if (value !== null) Object.assign(settings, parseOrRefuse(SettingsPatch, { [key]: value }))
    } catch (error) {
      faults.push({ key, message: messageOf(error) })
    }
  }
  return { settings, faults }
}

/** A new assistant's effort while neither the settings nor the picker have given one. */
export const FIRST_EFFORT = 'off'

/** An empty `label` or `persona` means ours, and an empty `reasoningEffort` leaves it to the picker. */
export const DEFAULT_SETTINGS: Settings = {
  label: '',
  opener: '',
  persona: '',
  denyTools: ['send_message'],
  mcpServers: [],
  reasoningEffort: '',
  preload: true,
  history: 'digest',
  mirrorMaxChars: 100_000,
  memoryMb: 128,
}
