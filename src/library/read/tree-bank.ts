// Banks in JSON and YAML: entries in a list, under any wrapping or grouping.
import { parseAllDocuments } from 'yaml'
import { plainHeading } from '../../table/read-table.ts'
import type { Found } from '../item.ts'
import { badSyntax } from '../problems.ts'
import { bankColumns, bankEntry, type Field } from './bank-entry.ts'
import { isQuestion } from './is-question.ts'

const keysOf = new Map(
  Object.entries(bankColumns).map(([field, { aliases }]) => [field, [field, ...aliases].map(plainHeading)]),
)
const isQuestionKey = (key: string): boolean => keysOf.get('question')?.includes(plainHeading(key)) ?? false
const isBranch = (value: unknown): value is object => typeof value === 'object' && value !== null

function textOf(value: unknown): string {
  if (!isBranch(value)) return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '')
  return 'text' in value ? textOf(value.text) : Object.values(value).map(textOf).join('\n')
}

type Cells = (field: Field) => string
const cellsOf =
  (cells: Partial<Record<Field, string>>): Cells =>
  (field) =>
    cells[field] ?? ''

function* entriesIn(value: unknown, topic: string, holdsQuestions: boolean): Generator<Cells> {
  if (typeof value === 'string' && (holdsQuestions || isQuestion(value))) yield cellsOf({ question: value, topic })
  if (!isBranch(value)) return
  if (Array.isArray(value)) {
    for (const child of value) yield* entriesIn(child, topic, holdsQuestions)
    return
  }
  const children: [string, unknown][] = Object.entries(value)
  const byKey = new Map(children.map(([key, child]) => [plainHeading(key), child]))
  const fieldOf = (field: Field): unknown => byKey.get(keysOf.get(field)?.find((key) => byKey.has(key)) ?? '')
  const ownTopic = textOf(fieldOf('topic'))
  const question = fieldOf('question')
  if (!isBranch(question) && (question !== undefined || typeof fieldOf('answer') === 'string')) {
    yield (field) => (field === 'topic' ? ownTopic || topic : textOf(fieldOf(field)))
    return
  }
  for (const [key, child] of children) {
    if (isQuestionKey(key)) yield* entriesIn(child, ownTopic || topic, true)
    else if (isQuestion(key)) yield cellsOf({ question: key, answer: textOf(child), topic })
    else if (isBranch(child)) yield* entriesIn(child, /^(?:data|items|list|en|zh)$/.test(key) ? topic : key, false)
  }
}

function parseYaml(text: string): unknown[] {
  return parseAllDocuments(text, { schema: 'failsafe' }).map((document) => {
    if (document.errors[0]) throw document.errors[0]
    return document.toJS() as unknown
  })
}

export function treeBank(text: string, format: 'JSON' | 'YAML'): Found[] {
  try {
    const tree: unknown = format === 'JSON' ? JSON.parse(text) : parseYaml(text)
    return Array.from(entriesIn(tree, '', false), (cells, index) => bankEntry(cells, `#${index + 1}`))
  } catch (error) {
    throw badSyntax(format, error)
  }
}
