import { Option, type Command } from 'commander'
import { interviewKinds, limits, personas, seniorities } from '../../examiner/choices.ts'
import { languages } from '../../text/language.ts'
import { choice, ephemeral, examiner, json, lazily, rubric, wholeNumber } from './options.ts'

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

export function addPracticeCommands(program: Command): void {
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
    .action(lazily(() => import('../interview.ts'), 'interview'))

  program
    .command('list')
    .description('list your interviews, newest first')
    .option('--limit <n>', 'at most this many', wholeNumber(1, 1_000_000))
    .addOption(json)
    .action(lazily(() => import('../history.ts'), 'list'))

  program
    .command('report')
    .description("print an interview's report")
    .argument('<id>')
    .option('--retry', 'score its unscored answers again')
    .addOption(new Option('--markdown', 'print Markdown').conflicts('json'))
    .option('--calls', 'print, as JSON, what each role was sent and what it replied')
    .addOption(json)
    .action(lazily(() => import('../history.ts'), 'report'))

  program
    .command('progress')
    .description('show your readiness for a job, your scores over time, and the drills that are due')
    .option('--target <id>', 'default: the job with the nearest interview, or else the latest practised')
    .option('--date <day>', 'set the day of the real interview, as YYYY-MM-DD, or "none"')
    .addOption(json)
    .action(lazily(() => import('../progress.ts'), 'showProgress'))

  program
    .command('dispute')
    .description('have an answer scored again for one finding; both results are kept')
    .argument('<id>')
    .argument('<question>', 'its number in the report', wholeNumber(1, limits.questions))
    .argument('<criterion>', 'such as outcome or key-point-2; `viva report ID --json` shows them')
    .option('--quote <words>', 'words of your answer that the finding overlooked')
    .option('--note <text>', 'your reason, for the report; the scorer never sees it')
    .addOption(json)
    .action(lazily(() => import('../dispute.ts'), 'dispute'))

  program
    .command('delete')
    .description('erase interviews, with their résumés and reports')
    .argument('<id...>')
    .action(lazily(() => import('../history.ts'), 'remove'))
}
