import { Option, type Command } from 'commander'
import { screeningDefaults, screeningLimits } from '../../screening/limits.ts'
import { ephemeral, examiner, json, lazily, rubric, wholeNumber } from './options.ts'

export function addScoringCommands(program: Command): void {
  program
    .command('score')
    .description('score an interview held elsewhere')
    .argument('<transcript>', 'JSON: {job?, questions: [{question, reference?, answer}]}')
    .addOption(examiner)
    .addOption(rubric)
    .addOption(json)
    .action(lazily(() => import('../score.ts'), 'score'))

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
    .action(lazily(() => import('../screen.ts'), 'screen'))

  program
    .command('doctor')
    .description('check whether your model is fit to judge')
    .option('--thorough', 'try twice as many answers')
    .addOption(examiner)
    .addOption(rubric)
    .addOption(json)
    .action(lazily(() => import('../doctor.ts'), 'doctor'))
}
