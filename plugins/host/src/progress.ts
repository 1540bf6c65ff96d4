// A tool call has no progress channel, so stages are shown in DSH's own task list above the input
// box. The list is not sent to the model, and the model's own items stay in it.
import { type Agent, type Context, eventsOf } from './context.ts'
import { schemaOf } from './guard.ts'

interface Todo {
  content: string
  status: 'pending' | 'in_progress' | 'completed'
}

/** The stages, which must differ from each other, and the index of the one under way. */
export type ShowProgress = (stages: readonly string[], current: number) => void

/** The list in the open turn, or nothing between turns, when DSH allows no list to be written. */
function standingList({ session }: Agent): Todo[] | undefined {
  const latest = eventsOf(session).findLast(({ type }) => ['todo/write', 'turn/start', 'turn/end'].includes(type))
  if (latest?.type === 'todo/write') return (latest.data as { todos: Todo[] }).todos
  return latest?.type === 'turn/start' ? [] : undefined
}

function statusOf(index: number, current: number): Todo['status'] {
  if (index === current) return 'in_progress'
  return index < current ? 'completed' : 'pending'
}

/** Shows what `work` reports, and takes it out of the list when the work ends. */
export async function withProgress<Result>(
  ctx: Context,
  agent: Agent | undefined,
  work: (show: ShowProgress) => Promise<Result>,
): Promise<Result> {
  let shown = new Set<string>()
  const show: ShowProgress = (stages, current) => {
    const standing = agent && schemaOf(ctx, { name: 'todo_write', agent }) && standingList(agent)
    if (!standing) return
    const others = standing.filter(({ content }) => !shown.has(content))
    const ours = stages
      .map((stage, index) => ({ content: stage.trim(), status: statusOf(index, current) }))
      .filter(({ content }) => !others.some((other) => other.content === content))
    shown = new Set(ours.map(({ content }) => content))
    agent.session.append('todo/write', { todos: [...others, ...ours] })
  }
  try {
    return await work(show)
  } finally {
    if (shown.size > 0) show([], 0)
  }
}
