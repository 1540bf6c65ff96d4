import type { Command } from 'commander'
import { libraryLimits } from '../../library/limits.ts'
import { json, lazily, wholeNumber } from './options.ts'

export function addDataCommands(program: Command): void {
  program
    .command('read')
    .description('show the text that Viva reads from a file')
    .argument('<file>')
    .addOption(json)
    .action(lazily(() => import('../read.ts'), 'read'))

  const library = program.command('library').description('keep your own question banks, notes and code for interviews')
  library
    .command('add')
    .description('add files or folders, or update them')
    .argument('<path...>', 'a bank (CSV, XLSX, JSON, YAML, Markdown), notes, or a code repository')
    .addOption(json)
    .action(lazily(() => import('../library.ts'), 'add'))
  library
    .command('list')
    .description('list what you have added')
    .addOption(json)
    .action(lazily(() => import('../library.ts'), 'list'))
  library
    .command('search')
    .description('search it, in Chinese or English')
    .argument('<word...>')
    .option('--limit <n>', 'default: 10', wholeNumber(1, libraryLimits.results))
    .option('--budget <tokens>', 'as many results as fit', wholeNumber(1, 1_000_000))
    .addOption(json)
    .action(lazily(() => import('../library.ts'), 'search'))
  library
    .command('remove')
    .description('erase sources from the library; your own files stay')
    .argument('<source...>', 'an id, path or name')
    .action(lazily(() => import('../library.ts'), 'remove'))

  program
    .command('export')
    .description('write all your data to one file, without API keys or the owner token')
    .argument('[file]', 'compressed if it ends in .gz; default: a dated file, or standard output in a pipe')
    .option('--force', 'replace the file if it exists')
    .addOption(json)
    .action(lazily(() => import('../transfer.ts'), 'exportData'))

  program
    .command('import')
    .description('add what an export holds to your data; all of it or nothing, and nothing twice')
    .argument('<file>', '- for standard input')
    .addOption(json)
    .action(lazily(() => import('../transfer.ts'), 'importData'))
}
