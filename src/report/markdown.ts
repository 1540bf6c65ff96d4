import { outlineOf, type Block, type Run } from './outline.ts'
import type { Report } from './report.ts'

/** Keeps a user's or a model's text from becoming markup, a link or an image. */
const escaped = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>|~&$]/g, '\\$&')
    .replace(/^([ \t]*)([#+=-])/gm, '$1\\$2')
    .replace(/^([ \t]*\d+)([.)])/gm, '$1\\$2')
const inLine = (text: string): string => escaped(text.replace(/\s+/g, ' '))

// Asterisks do not close after Chinese punctuation in CommonMark, so stress is written as HTML.
const setRuns = (runs: Run[], escape: (text: string) => string): string =>
  runs.map((run) => (typeof run === 'string' ? escape(run) : `<b>${escape(run.strong)}</b>`)).join('')

function setBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${block.text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&$#]/g, '\\$&')}`
    case 'paragraph':
      return setRuns(block.runs, inLine)
    case 'speech':
      return `> ${setRuns(block.runs, escaped)
        .trimEnd()
        .replace(/\r\n?|\n/g, '  \n> ')}`
    case 'item':
      return [`- ${setRuns(block.runs, inLine)}`, ...block.details.map((detail) => `  - ${inLine(detail)}`)].join('\n')
    case 'dimensions': {
      const rows = block.rows.map(({ name, weight, score, comment }) => [
        inLine(name),
        weight,
        score ?? '–',
        inLine(comment),
      ])
      return [block.header, ['---', '---:', '---:', '---'], ...rows]
        .map((cells) => `| ${cells.join(' | ')} |`)
        .join('\n')
    }
  }
}

export function reportMarkdown(report: Report): string {
  const blocks = outlineOf(report)
  return (
    blocks
      .map(
        (block, index) =>
          setBlock(block) + (block.type === 'item' && blocks[index + 1]?.type === 'item' ? '\n' : '\n\n'),
      )
      .join('')
      .trimEnd() + '\n'
  )
}
