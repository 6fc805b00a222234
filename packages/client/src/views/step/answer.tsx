import { useStore } from '@nanostores/preact'
import styles from '@side-assistant/markdown/markdown.css'
import { Markdown, type MarkdownProps } from '@side-assistant/markdown/view'
import { useCallback, useContext, useMemo, useState } from 'preact/hooks'
import { lazy, NotLoaded } from '../parts/lazy.tsx'
import { useApp } from '../root.tsx'
import { addStyles } from '../styles.ts'
import { ChatContext, OwnStepsContext } from './citations.tsx'
import { FileLink } from './file-link.tsx'
import { ownStepsOf } from './own-steps.ts'

addStyles(styles)

const typesetter = lazy(async () => (await import('./typeset.ts')).typeset)

export function Answer(props: Pick<MarkdownProps, 'text' | 'streaming' | 'decorate'>) {
  const { app, text } = useApp()
  const chat = useContext(ChatContext)
  const { value: typeset, failed } = useStore(typesetter.$state)
  const [hasFormulas, setHasFormulas] = useState(false)
  const onFormula = useCallback(() => {
    setHasFormulas(true)
    void typesetter.load()
  }, [])
  const ownSteps = useMemo(() => ownStepsOf(props.text), [props.text])
  // While it streams, each half of a path would be looked for.
  const linksFiles = !props.streaming && chat && app.shell.fileViewer.isThere(chat.session.id)
  return (
    <OwnStepsContext.Provider value={ownSteps}>
      <Markdown
        {...props}
        labels={text}
        typeset={typeset}
        onFormula={onFormula}
        FileLink={linksFiles ? FileLink : undefined}
      />
      {failed && hasFormulas && <NotLoaded onRetry={typesetter.load} />}
    </OwnStepsContext.Provider>
  )
}
