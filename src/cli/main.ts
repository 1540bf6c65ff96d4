// The command line. Each command's code is loaded only when it runs, so that `viva --help` is instant.
import { Command, InvalidArgumentError, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { interviewKinds, limits, personas, seniorities } from '../examiner/choices.ts'
import { libraryLimits } from '../library/limits.ts'
import { screeningDefaults, screeningLimits } from '../screening/limits.ts'
import { logLevels } from '../log.ts'
import { languages } from '../text/language.ts'
import { fail } from './terminal.ts'

const DEFAULT_PORT = 4747

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
}

function scale(text: string): { min: number; max: number } {
  const [, min, max] = /^(-?\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)$/.exec(text) ?? []
  if (Number(min) < Number(max)) return { min: Number(min), max: Number(max) }
  throw new InvalidArgumentError('Give the lowest and the highest score, as in 1-5.')
}

function webAddress(text: string): URL {
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url
  throw new InvalidArgumentError('Give an address without a path, such as https://viva.example.com.')
}

/** An action whose module is loaded when it runs. Commander passes it the arguments, then the options. */
const lazily =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void>>>, name: Name) =>
  async (...args: unknown[]): Promise<void> =>
    (await load())[name](...(args as never[]))

const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices)
const shortcut = (flags: string, description: string): Option =>
  new Option(flags, description).conflicts([
    'resume',
    'job',
    'title',
    'sample',
    'continue',
    'questions',
    'kind',
    'rubric',
  ])
const examiner = choice('--examiner <name>', 'default: model, if one is set up', ['builtin', 'model'])
const rubric = new Option('--rubric <name|file>', 'default, technical, leadership, or your own YAML or JSON file')
const json = new Option('--json', 'print JSON alone on standard output')
const ephemeral = new Option('--ephemeral', 'keep everything in memory, and write nothing to disk')
const port = new Option('--port <n>', '0 takes any free port')
  .env('PORT')
  .default(DEFAULT_PORT)
  .argParser(wholeNumber(0, 65_535))
const publicUrl = new Option('--public-url <address>', 'behind a proxy: the address that people open')
  .env('VIVA_PUBLIC_URL')
  .argParser(webAddress)
const logLevel = choice('--log <level>', 'write a JSON log in place of messages', logLevels).env('VIVA_LOG')

const program = new Command('viva')
  .description('Practise an interview, and get a report backed by your own words.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the options.')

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
  .action(lazily(() => import('./serve.ts'), 'serve'))

program
  .command('interview')
  .description('be interviewed in the terminal')
  .option('--resume <file>', 'your résumé: PDF, DOCX, Markdown, text or a scan')
  .option('--job <file>', 'the job description')
  .addOption(new Option('--title <text>', 'a job title, in place of a description').conflicts('job'))
  .addOption(choice('--sample <language>', 'use the fictional résumé and job', languages))
  .addOption(
    new Option('--continue <id>', 'go on with an earlier interview').conflicts([
      'resume',
      'job',
      'title',
      'sample',
      'ephemeral',
    ]),
  )
  .addOption(shortcut('--retry <id/number>', 'answer one question of an earlier interview again'))
  .addOption(shortcut('--drill <topic>', 'five minutes on one topic, with no résumé'))
  .option('--answers <file>', 'a JSON array of answers; the interview ends when they run out')
  .addOption(choice('--language <language>', "default: the résumé's", languages))
  .option('--questions <n>', 'default: 6', wholeNumber(1, limits.questions))
  .addOption(choice('--seniority <level>', 'default: mid', seniorities))
  .addOption(choice('--kind <kind>', 'default: mixed', interviewKinds))
  .addOption(choice('--persona <style>', 'default: guiding', personas))
  .option('--warm-up', 'open with a self-introduction, which is not scored')
  .addOption(examiner)
  .addOption(rubric)
  .addOption(ephemeral)
  .addOption(json)
  .action(lazily(() => import('./interview.ts'), 'interview'))

program
  .command('score')
  .description('score an interview held elsewhere')
  .argument('<transcript>', 'JSON: {job?, questions: [{question, reference?, answer}]}')
  .addOption(examiner)
  .addOption(rubric)
  .addOption(json)
  .action(lazily(() => import('./score.ts'), 'score'))

program
  .command('screen')
  .description('score a folder of transcripts, one row for each; run it again to resume')
  .argument('<folder>', 'JSON as for `viva score`, or text with Q: and A: lines')
  .requiredOption('--job <file>', 'the job description')
  .option('--core <file>', 'the questions to compare on; default: those that most transcripts share')
  .addOption(examiner)
  .addOption(rubric)
  .option(
    '--retention-days <n>',
    `how long the results are kept; default: ${screeningDefaults.retentionDays}`,
    wholeNumber(1, screeningLimits.days),
  )
  .addOption(
    new Option('--blind', 'print no scores, so that people can rate first in the web app').conflicts('ephemeral'),
  )
  .addOption(ephemeral)
  .addOption(new Option('--csv', 'print CSV alone on standard output').conflicts('json'))
  .addOption(json)
  .action(lazily(() => import('./screen.ts'), 'screen'))

program
  .command('doctor')
  .description('check whether your model is fit to judge')
  .option('--thorough', 'try twice as many answers')
  .addOption(examiner)
  .addOption(rubric)
  .addOption(json)
  .action(lazily(() => import('./doctor.ts'), 'doctor'))

program
  .command('read')
  .description('show the text that Viva reads from a file')
  .argument('<file>')
  .addOption(json)
  .action(lazily(() => import('./read.ts'), 'read'))

program
  .command('list')
  .description('list your interviews, newest first')
  .option('--limit <n>', 'at most this many', wholeNumber(1, 1_000_000))
  .addOption(json)
  .action(lazily(() => import('./history.ts'), 'list'))

program
  .command('report')
  .description("print an interview's report")
  .argument('<id>')
  .option('--retry', 'score its unscored answers again')
  .addOption(new Option('--markdown', 'print Markdown').conflicts('json'))
  .option('--calls', 'print, as JSON, what each role was sent and what it replied')
  .addOption(json)
  .action(lazily(() => import('./history.ts'), 'report'))

program
  .command('progress')
  .description('show your readiness for a job, your scores over time, and the drills that are due')
  .option('--target <id>', 'default: the job with the nearest interview, or else the latest practised')
  .option('--date <day>', 'set the day of the real interview, as YYYY-MM-DD, or "none"')
  .addOption(json)
  .action(lazily(() => import('./progress.ts'), 'showProgress'))

program
  .command('dispute')
  .description('have an answer scored again for one finding; both results are kept')
  .argument('<id>')
  .argument('<question>', 'its number in the report', wholeNumber(1, limits.questions))
  .argument('<criterion>', 'such as outcome or key-point-2; `viva report ID --json` shows them')
  .option('--quote <words>', 'words of your answer that the finding overlooked')
  .option('--note <text>', 'your reason, for the report; the scorer never sees it')
  .addOption(json)
  .action(lazily(() => import('./dispute.ts'), 'dispute'))

program
  .command('delete')
  .description('erase interviews, with their résumés and reports')
  .argument('<id...>')
  .action(lazily(() => import('./history.ts'), 'remove'))

const calibration = program.command('calibration').description("compare a model's scores with human ratings")
calibration
  .command('export')
  .description("write an interview's blind rating form as one offline HTML file, and print the packet's id")
  .argument('<id>')
  .option('--out <file>', 'default: viva-packet-….html, in this folder')
  .action(lazily(() => import('./packets.ts'), 'exportPacket'))
calibration
  .command('import')
  .description('import the ratings that raters saved from that form')
  .argument('<file...>')
  .option('--replace', 'replace earlier ratings given under the same name')
  .action(lazily(() => import('./packets.ts'), 'importRatings'))
calibration
  .command('packets')
  .description('list the packets')
  .addOption(json)
  .action(lazily(() => import('./packets.ts'), 'listPackets'))
calibration
  .command('reveal')
  .description("show the machine's scores, and close the packet")
  .argument('<packet>')
  .addOption(json)
  .action(lazily(() => import('./packets.ts'), 'reveal'))
calibration
  .command('stats')
  .description('agreement figures, with 95% intervals')
  .argument(
    '[ratings]',
    'CSV: item,rater,dimension,score; the rater named "model" is the machine. Default: your revealed packets',
  )
  .option('--scorer <key>', 'without a file: one examiner, model and rubric version')
  .option('--human-scale <min-max>', 'such as 1-5; default: inferred', scale)
  .option('--model-scale <min-max>', 'such as 0-100; default: inferred', scale)
  .addOption(json)
  .action(lazily(() => import('./calibration.ts'), 'calibrationStats'))

const library = program.command('library').description('keep your own question banks, notes and code for interviews')
library
  .command('add')
  .description('add files or folders, or update them')
  .argument('<path...>', 'a bank (CSV, XLSX, JSON, YAML, Markdown), notes, or a code repository')
  .addOption(json)
  .action(lazily(() => import('./library.ts'), 'add'))
library
  .command('list')
  .description('list what you have added')
  .addOption(json)
  .action(lazily(() => import('./library.ts'), 'list'))
library
  .command('search')
  .description('search it, in Chinese or English')
  .argument('<word...>')
  .option('--limit <n>', 'default: 10', wholeNumber(1, libraryLimits.results))
  .option('--budget <tokens>', 'as many results as fit', wholeNumber(1, 1_000_000))
  .addOption(json)
  .action(lazily(() => import('./library.ts'), 'search'))
library
  .command('remove')
  .description('erase sources from the library; your own files stay')
  .argument('<source...>', 'an id, path or name')
  .action(lazily(() => import('./library.ts'), 'remove'))

program
  .command('export')
  .description('write all your data to one file, without API keys or the owner token')
  .argument('[file]', 'compressed if it ends in .gz; default: a dated file, or standard output in a pipe')
  .option('--force', 'replace the file if it exists')
  .addOption(json)
  .action(lazily(() => import('./transfer.ts'), 'exportData'))
program
  .command('import')
  .description('add what an export holds to your data; all of it or nothing, and nothing twice')
  .argument('<file>', '- for standard input')
  .addOption(json)
  .action(lazily(() => import('./transfer.ts'), 'importData'))

program
  .command('worker')
  .description('score answers for the servers that share VIVA_DATABASE_URL')
  .option('--concurrency <n>', "tasks at once; default: the model's slots", wholeNumber(1, 256))
  .addOption(logLevel)
  .action(lazily(() => import('./worker.ts'), 'worker'))
program
  .command('link')
  .description("print the owner's link to the web app")
  .addOption(port)
  .addOption(publicUrl)
  .option('--new', 'replace its token, which signs everyone out once the servers restart')
  .addOption(json)
  .action(lazily(() => import('./link.ts'), 'link'))

await program.parseAsync().catch(fail)
