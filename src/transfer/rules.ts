// What becomes of a row that the export and the database both have, in different forms. A table with no rule here
// keeps its own row, and the user is told.
import type { Selectable } from 'kysely'
import type { State } from '../interview/interview.ts'
import type { Tables } from '../store/tables.ts'
import { digestOf } from '../text/digest.ts'

export type Verdict<Row> =
  /** Mine already says all that theirs does. */
  | 'have'
  /** Mine stays though theirs differs. `keep whole` also leaves out the rows that belong to theirs. */
  | 'keep'
  | 'keep whole'
  | { update: Partial<Row> }
  /** Theirs comes in beside mine, with the rows that belong to it, under an id that a second import arrives at too. */
  | { copy: Row }

type Rule<Row> = (mine: Row, theirs: Row) => Verdict<Row>

const withId = (json: string, id: string): string => JSON.stringify({ ...(JSON.parse(json) as object), id })

/** What the candidate did, in order. The examiner's work can be done again; this cannot. */
function deedsIn({ questions, status }: State): string[] {
  const said = questions.flatMap(({ text: question, turns }) =>
    turns.filter(({ role }) => role === 'candidate').map(({ text }) => `${question}\n${text}`),
  )
  const disputes = questions.flatMap((question) => question.disputes?.map(({ at }) => at) ?? [])
  return [...said, ...(status === 'ended' ? disputes.toSorted() : [])]
}

const progressOf = ({ questions, status }: State): number =>
  questions.filter(({ assessment }) => assessment?.status === 'scored').length + (status === 'ended' ? 0.5 : 0)

/** The one that went further wins. If each went on in its own way, both are kept. */
const interviews: Rule<Tables['interviews']> = (mine, theirs) => {
  if (mine.state === theirs.state) return 'have'
  const [ours, others] = [JSON.parse(mine.state) as State, JSON.parse(theirs.state) as State]
  const [ourDeeds, otherDeeds] = [deedsIn(ours), deedsIn(others)]
  const parting = otherDeeds.find((deed, index) => index < ourDeeds.length && deed !== ourDeeds[index])
  if (parting !== undefined) {
    // A screened candidate has one interview. Ratings, overrides and a reveal that spoke of other answers stay out.
    if (theirs.opening_id) return 'keep whole'
    const id = digestOf(theirs.id + parting, theirs.id.length)
    return { copy: { ...theirs, id, summary: withId(theirs.summary, id) } }
  }
  const lead =
    otherDeeds.length - ourDeeds.length || progressOf(others) - progressOf(ours) || theirs.revision - mine.revision
  // A revision never falls, or a running server would take the new state for an old one.
  return lead > 0 ? { update: { ...theirs, revision: Math.max(theirs.revision, mine.revision + 1) } } : 'have'
}

/** Once scores have been seen, no later rating is blind, whichever side they were seen on. */
export const reveal = (mine: { revealed_at: string | null }, { revealed_at }: typeof mine) =>
  mine.revealed_at === null && revealed_at !== null ? { revealed_at } : null

/** The link here stays, as the other may have been replaced. Dates follow the interview, which the candidate was told. */
const candidates: Rule<Tables['candidates']> = (mine, theirs) => {
  const { interview_id, erase_at, expires_at } = theirs
  if (mine.digest !== theirs.digest) return interview_id === mine.id ? 'keep' : 'keep whole'
  const start = mine.interview_id === null && interview_id === mine.id ? { interview_id, erase_at, expires_at } : null
  const update = { ...start, ...reveal(mine, theirs) }
  return Object.keys(update).length > 0 ? { update } : 'have'
}

export const rules: { [Name in keyof Tables]?: Rule<Selectable<Tables[Name]>> } = {
  interviews,
  candidates,
  packets(mine, theirs) {
    const update = reveal(mine, theirs)
    return update ? { update } : 'have'
  },
  rubrics(_mine, theirs) {
    const id = `${theirs.id.slice(0, 33)}-${digestOf(theirs.rubric, 6)}`
    return { copy: { id, rubric: withId(theirs.rubric, id) } }
  },
  library_sources: () => 'have',
  library_files(mine, theirs) {
    if (mine.hash === theirs.hash) return 'have'
    // A path names one file, and the library follows that file. Two uploads may only share a name.
    const isAnother = theirs.id.startsWith('upload:') && theirs.hash
    return isAnother ? { copy: { ...theirs, id: `${theirs.id}#${theirs.hash?.slice(0, 12)}` } } : 'keep whole'
  },
}
