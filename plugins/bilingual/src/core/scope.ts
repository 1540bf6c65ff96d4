// Which tools are checked: those whose `description` is a caption for the call, not content.
import type { Environment } from './settings.ts'

/** A tool's top-level parameters, or `undefined` when its schema cannot be read. */
export type Parameters = Record<string, { description?: string } | undefined> | undefined

const shellTools = ['bash', 'ops_bash', 'pwsh', 'powershell', 'shell', 'terminal', 'run_command', 'execute_command']

/** These store the field: as a task's details, or in an MCP server's issue, event or record. */
const contentTools = ['team_task_*', 'mcp__*']
const asksForContent = /\b(full|complete|detailed|details|body|markdown|multi-?line)\b|详细|详情|正文/i

function matches(name: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => (pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern))
}

export function isChecked(name: string, parameters: Parameters, exemptTools: string[], env: Environment): boolean {
  if (matches(name, exemptTools)) return false
  const named = matches(name, [...shellTools, ...env.extraTools])
  if (!parameters) return named
  if (!parameters.description) return false
  if (named) return true
  return (
    !env.shellOnly && !matches(name, contentTools) && !asksForContent.test(parameters.description.description ?? '')
  )
}
