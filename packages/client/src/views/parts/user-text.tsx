import { findSecrets } from '@side-assistant/secrets'
import { useMemo, useState } from 'preact/hooks'
import { useApp } from '../root.tsx'
import { IconButton } from './icon.tsx'

/** As many for any credential, so that its length does not show either. */
const MASK = '••••••••'

function Secret({ value }: { value: string }) {
  const { text } = useApp()
  const [isShown, setShown] = useState(false)
  return (
    <span class="sa-secret">
      <code>{isShown ? value : MASK}</code>
      <IconButton
        icon={isShown ? 'eyeClosed' : 'eye'}
        label={isShown ? text.hideSecret : text.showSecret}
        onClick={() => setShown(!isShown)}
      />
    </span>
  )
}

/** A message of the user's. As on DSH's page, each credential in it is masked until they ask to see it. */
export function UserText({ children: message }: { children: string }) {
  const secrets = useMemo(() => findSecrets(message), [message])
  return (
    <p class="sa-question">
      {secrets.flatMap(({ from, to }, index) => [
        message.slice(secrets[index - 1]?.to ?? 0, from),
        <Secret key={`${from} ${message.slice(from, to)}`} value={message.slice(from, to)} />,
      ])}
      {message.slice(secrets.at(-1)?.to ?? 0)}
    </p>
  )
}
