import { foldTimeline } from '@side-assistant/progress'
import { createRecall, type Hit } from '@side-assistant/recall'
import { cutAfter, type RealRun, readRealRuns, realRunsFolder } from '../real/runs.ts'
import type { Report } from '../report.ts'

/** What a briefing can spare for matches. */
const MATCH_CHARS = 3000
/** A session is Chinese if this share of its replies has Chinese in it. */
const CHINESE_SHARE = 0.25
/** About half of what is found today. A search that finds nothing would meet every target for speed. */
const FLOORS = { 'In 30 hits, %': 20, 'In matches, %': 8 }

const collapse = (text: string) => text.replace(/\s+/g, ' ')
const isChinese = (text: string) => /\p{sc=Han}/u.test(text)

/** What recall finds for the labelled questions of real sessions, each asked as it stands and at its own step. */
export function measureFinding(report: Report): void {
  const runs = readRealRuns()
  report.atLeast(`Labelled runs for recall in ${realRunsFolder}, or REAL_RUNS`, runs.length, 1)
  if (runs.length === 0) return
  const all = runs.flatMap(askAll)
  const groups = {
    All: all,
    "In the session's language": all.filter(({ crosses }) => !crosses),
    'In the other language': all.filter(({ crosses }) => crosses),
  }
  const rows = Object.entries(groups).map(([name, outcomes]) => {
    const sum = (key: keyof (typeof all)[number]) => outcomes.reduce((total, it) => total + Number(it[key]), 0)
    const percent = (part: Parameters<typeof sum>[0], whole: typeof part) => (100 * sum(part)) / (sum(whole) || 1)
    return {
      Questions: `${name}: ${outcomes.length}`,
      Needles: sum('needles'),
      'In 10 hits, %': percent('inTen', 'needles'),
      'In 30 hits, %': percent('inThirty', 'needles'),
      'With matches': sum('isMatched'),
      'In matches, %': percent('inMatches', 'needles'),
      'Relevant matches, %': percent('relevant', 'matches'),
    }
  })
  for (const [figure, least] of Object.entries(FLOORS) as [keyof typeof FLOORS, number][])
    report.atLeast(`All questions, ${figure}`, rows[0]?.[figure] ?? Number.NaN, least)
  report.table(`What recall finds in ${runs.length} real runs`, rows)
}

function askAll({ records, labels }: RealRun) {
  const replies = foldTimeline(records).steps.flatMap(({ text }) => text || [])
  const isChineseRun = replies.filter(isChinese).length > CHINESE_SHARE * replies.length
  return labels.questions.map(({ question, asOfStep, steps, needles }) => {
    const recall = createRecall(foldTimeline(cutAfter(records, asOfStep)))
    const held = (hits: Hit[]) => needles.filter((it) => hits.some(({ excerpt }) => excerpt.includes(collapse(it))))
    const hits = recall.search(question, { limit: 30 })
    let room = MATCH_CHARS
    const matches = recall.matches(question).filter(({ excerpt }) => {
      room -= excerpt.length
      return room >= 0
    })
    return {
      crosses: isChinese(question) !== isChineseRun,
      needles: needles.length,
      inTen: held(hits.slice(0, 10)).length,
      inThirty: held(hits).length,
      isMatched: matches.length > 0,
      inMatches: held(matches).length,
      matches: matches.length,
      relevant: matches.filter((hit) => steps.includes(hit.step) || held([hit]).length > 0).length,
    }
  })
}
