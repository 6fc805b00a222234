import { lazyView } from '../parts/lazy.tsx'
import { HostCheck } from './host-check.tsx'

const SettingsPage = lazyView(async () => (await import('./settings-page.tsx')).SettingsPage)

/** The host check is in the first load: it is needed most when the host serves nothing. */
export function SettingsSection({ title }: { title: 'name' | 'settingsTitle' }) {
  return (
    <>
      <SettingsPage title={title} />
      <HostCheck />
    </>
  )
}
