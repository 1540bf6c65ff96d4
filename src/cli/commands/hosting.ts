import { InvalidArgumentError, Option, type Command } from 'commander'
import { logLevels } from '../../log.ts'
import { choice, ephemeral, json, lazily, wholeNumber } from './options.ts'

const DEFAULT_PORT = 4747

function webAddress(text: string): URL {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url
  throw new InvalidArgumentError('Give an address without a path, such as https://viva.example.com.')
}

const port = new Option('--port <n>', '0 takes any free port')
  .env('PORT')
  .default(DEFAULT_PORT)
  .argParser(wholeNumber(0, 65_535))
const publicUrl = new Option('--public-url <address>', 'behind a proxy: the address that people open')
  .env('VIVA_PUBLIC_URL')
  .argParser(webAddress)
const logLevel = choice('--log <level>', 'write a JSON log in place of messages', logLevels).env('VIVA_LOG')

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('open the web app')
    .addOption(port)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--allow-host <name...>', 'host names, besides localhost, that the app is reached by')
    .addOption(publicUrl)
    .addOption(logLevel)
    .option('--no-open', 'do not open a browser')
    .addOption(ephemeral)
    .option('--retention-days <n>', 'erase interviews older than this', wholeNumber(1, 36_500))
    .action(lazily(() => import('../serve.ts'), 'serve'))
}

export function addHostingCommands(program: Command): void {
  program
    .command('worker')
    .description('score answers for the servers that share VIVA_DATABASE_URL')
    .option('--concurrency <n>', "tasks at once; default: the model's slots", wholeNumber(1, 256))
    .addOption(logLevel)
    .action(lazily(() => import('../worker.ts'), 'worker'))

  program
    .command('link')
    .description("print the owner's link to the web app")
    .addOption(port)
    .addOption(publicUrl)
    .option('--new', 'replace its token, which signs everyone out once the servers restart')
    .addOption(json)
    .action(lazily(() => import('../link.ts'), 'link'))
}
