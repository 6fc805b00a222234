import { holds, type NewsRow } from '../../state/news.ts'
import { describeNews, detailOfNews, headlineOf } from '../../text/describe-news.ts'
import { MenuItem } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'
import { useWords } from './use-words.ts'

/** Of what the rules name in one session. Its alert always shows. */
const MOST_NAMED = 3

/** The list goes with its last row, and its button with it. */
const focusOpener = () => document.querySelector<HTMLElement>('.sa-opener')?.focus()

/** The sessions that have news, the most urgent first. Each row leads to its session. */
export function NewsList({ rows }: { rows: NewsRow[] }) {
  const { app, text } = useApp()
  const { news } = app
  const words = useWords()
  function markAllSeen() {
    focusOpener()
    for (const { session } of rows) news.markSeen(session)
  }
  return (
    <>
      {rows.map((row) => (
        <Row key={row.session} {...row} />
      ))}
      <hr class="sa-news-rule" />
      {rows.some(({ items }) => !items.every(holds)) && (
        <MenuItem icon="check" onPick={markAllSeen}>
          {words.markAllSeen}
        </MenuItem>
      )}
      <MenuItem icon="bell" onPick={() => news.$editsRules.set(true)}>
        {text.alertRules}
      </MenuItem>
    </>
  )
}

function Row({ session, items }: NewsRow) {
  const { app, text } = useApp()
  const words = useWords()
  const isHere = session === app.shell.$session.get()
  const hidden = items.filter(({ kind }) => kind === 'action' || kind === 'path').slice(MOST_NAMED)
  function goThere() {
    if (isHere) focusOpener()
    app.news.goTo(session)
  }
  return (
    <MenuItem class="sa-news-row" onPick={goThere}>
      <span class="sa-clip">{isHere ? words.thisSession : (app.shell.titleOf(session) ?? words.untitled)}</span>
      {items
        .filter((item) => !hidden.includes(item))
        .map((item) => (
          <span key={item.key} class="sa-news-item" title={describeNews(item, text)}>
            <span class="sa-mark" data-alert={item.kind} />
            <span>{headlineOf(item, text)}</span>
            {item.text && <span class="sa-clip">{detailOfNews(item, text)}</span>}
          </span>
        ))}
      {hidden.length > 0 && <span class="sa-news-more">{words.moreNews(hidden.length)}</span>}
    </MenuItem>
  )
}
