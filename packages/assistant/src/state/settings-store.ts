import { oneLine } from '@side-assistant/progress'
import {
  DEFAULT_SETTINGS,
  deniesTool as matches,
  readSettings,
  type Settings,
  type SettingsPatch,
  type SettingsView,
} from '@side-assistant/protocol'
import { maskSecrets } from '@side-assistant/secrets'
import * as v from 'valibot'
import type { Host } from '../host.ts'
import { Serial } from '../pacing/serial.ts'
import type { Problems } from '../problems.ts'
import { Signal } from '../signal.ts'
import type { Documents } from './documents.ts'

export const SETTINGS_KEY = 'settings'

const CAUSE_CHARS = 200

/** The defaults, the plugin row's config over them, and the settings page's overrides over both. */
export class SettingsStore {
  readonly changed = new Signal()
  readonly base: Settings = { ...DEFAULT_SETTINGS }
  overrides: SettingsPatch = {}
  ignored: SettingsView['ignored'] = []
  readonly #listingFailures = new Map<string, string>()
  readonly #warn: Host['warn']
  readonly #writes = new Serial()
  readonly #documents: Documents

  /** A bad key is reported and left at its default, because refusing the row would keep DSH from booting. */
  constructor(documents: Documents, problems: Problems, warn: Host['warn'], config: unknown) {
    this.#warn = warn
    this.#documents = documents
    const isMapping = typeof config === 'object' && !Array.isArray(config)
    if (config !== undefined && !isMapping)
      problems.report('config', 'Config ignored: it must be a mapping of keys to values')
    Object.assign(this.base, this.#read((isMapping && config) || {}, 'config'))
  }

  #read(given: object, from: 'config' | 'saved'): SettingsPatch {
    const { settings, faults } = readSettings(given)
    for (const { key, message } of faults) {
      this.ignored.push({ key, from })
      this.#warn(`A key of the ${from} settings is ignored: ${message}`)
    }
    return settings
  }

  get current(): Settings {
    return { ...this.base, ...this.overrides }
  }

  get unlistedServers(): SettingsView['unlistedServers'] {
    const { mcpServers } = this.current
    return [...this.#listingFailures].flatMap(([name, cause]) => (matches(mcpServers, name) ? { name, cause } : []))
  }

  noteListing(server: string, failure?: string): void {
    if (failure === undefined) this.#listingFailures.delete(server)
    else {
      // It can quote the server's address, or a whole page of its reply.
      const cause = oneLine(maskSecrets(failure), CAUSE_CHARS)
      this.#listingFailures.set(server, cause)
      this.#warn(`Listing the tools of the MCP server ${server}: ${cause}`)
    }
    this.changed.emit()
  }

  async load(): Promise<void> {
    this.overrides = this.#read((await this.#documents.read(SETTINGS_KEY, v.looseObject({}))) ?? {}, 'saved')
    this.changed.emit()
  }

  save(overrides: SettingsPatch): Promise<void> {
    return this.#writes.run(SETTINGS_KEY, async () => {
      await this.#documents.write(SETTINGS_KEY, overrides)
      this.overrides = overrides
      this.ignored = this.ignored.filter(({ from }) => from === 'config')
      this.changed.emit()
    })
  }
}
