import { InvalidArgumentError, type Command } from 'commander'
import { json, lazily } from './options.ts'

function scale(text: string): { min: number; max: number } {
  const [, min, max] = /^(-?\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)$/.exec(text) ?? []
  if (Number(min) < Number(max)) return { min: Number(min), max: Number(max) }
  throw new InvalidArgumentError('Give the lowest and the highest score, as in 1-5.')
}

export function addCalibrationCommands(program: Command): void {
  const calibration = program.command('calibration').description("compare a model's scores with human ratings")
  calibration
    .command('export')
    .description("write an interview's blind rating form as one offline HTML file, and print the packet's id")
    .argument('<id>')
    .option('--out <file>', 'default: viva-packet-….html, in this folder')
    .action(lazily(() => import('../packets.ts'), 'exportPacket'))
  calibration
    .command('import')
    .description('import the ratings that raters saved from that form')
    .argument('<file...>')
    .option('--replace', 'replace earlier ratings given under the same name')
    .action(lazily(() => import('../packets.ts'), 'importRatings'))
  calibration
    .command('packets')
    .description('list the packets')
    .addOption(json)
    .action(lazily(() => import('../packets.ts'), 'listPackets'))
  calibration
    .command('reveal')
    .description("show the machine's scores, and close the packet")
    .argument('<packet>')
    .addOption(json)
    .action(lazily(() => import('../packets.ts'), 'reveal'))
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
    .action(lazily(() => import('../calibration.ts'), 'calibrationStats'))
}
