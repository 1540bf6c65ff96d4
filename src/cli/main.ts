import { Command } from 'commander'

await new Command('viva').description('Practise an interview, and get a report backed by your own words.').parseAsync()
