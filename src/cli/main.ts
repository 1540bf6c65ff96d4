// The command line. Each command's code is loaded only when it runs, so that `viva --help` is instant.
import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { addCalibrationCommands } from './commands/calibration.ts'
import { addDataCommands } from './commands/data.ts'
import { addHostingCommands, addServeCommand } from './commands/hosting.ts'
import { addPracticeCommands } from './commands/practice.ts'
import { addScoringCommands } from './commands/scoring.ts'
import { fail } from './terminal.ts'

const program = new Command('viva')
  .description('Practise an interview, and get a report backed by your own words.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the options.')

addServeCommand(program)
addPracticeCommands(program)
addScoringCommands(program)
addCalibrationCommands(program)
addDataCommands(program)
addHostingCommands(program)

await program.parseAsync().catch(fail)
