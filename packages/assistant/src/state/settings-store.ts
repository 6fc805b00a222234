import { DEFAULT_SETTINGS, messageOf, parseOrRefuse, type Settings, SettingsPatch } from '@side-assistant/protocol'
import type { Problems } from '../problems.ts'
import { Serial } from '../serial.ts'
import { Signal } from '../signal.ts'
import type { Documents } from './documents.ts'

export const SETTINGS_KEY = 'settings'

/** The defaults, the plugin row's config over them, and the settings page's overrides over both. */
export class SettingsStore {
  readonly changed = new Signal()
  readonly base: Settings = { ...DEFAULT_SETTINGS }
  overrides: SettingsPatch = {}
  readonly #writes = new Serial()
  readonly #documents: Documents

  /** A bad key is reported and left at its default, because refusing the row would keep DSH from booting. */
  constructor(documents: Documents, problems: Problems, config: unknown) {
    this.#documents = documents
    const isMapping = typeof config === 'object' && !Array.isArray(config)
    if (config !== undefined && !isMapping)
      problems.report('config', 'Config ignored: it must be a mapping of keys to values')
    for (const [key, value] of Object.entries((isMapping && config) || {})) {
      try {
        // YAML reads a key with nothing after its colon as null.
        if (value !== null) Object.assign(this.base, parseOrRefuse(SettingsPatch, { [key]: value }))
      } catch (error) {
        problems.report(`config ${key}`, `Config key ignored: ${messageOf(error)}`)
      }
    }
  }

  get current(): Settings {
    return { ...this.base, ...this.overrides }
  }

  async load(): Promise<void> {
    this.overrides = (await this.#documents.read(SETTINGS_KEY, SettingsPatch)) ?? {}
  }

  save(overrides: SettingsPatch): Promise<void> {
    return this.#writes.run(SETTINGS_KEY, async () => {
      await this.#documents.write(SETTINGS_KEY, overrides)
      this.overrides = overrides
      this.changed.emit()
    })
  }
}
