import { join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { FORMAT_NAMES } from '@shared/features/exports/formats'
import { PHRASE_HELP } from '@shared/features/quick-entry/phrases'
import { LOG_KINDS } from '@shared/kernel/event'
import { description, version } from '../../../../package.json'
import { listBackups, restoreBackup } from './backups'
import { doLines } from './do'
import { exportFile } from './export'
import { importFiles } from './import'

const numberUpTo =
  (most: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number up to ${most}.`)
    return Number(text)
  }

interface Flags {
  browser?: boolean
  port?: number
  seats?: string
  open: boolean
}

const program = new Command('manaboard')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .argument('[file]', 'the campaign to open, or to create')
  .option('--browser', 'serve the console to a browser, and print its URL')
  .option('--port <n>', 'the port for --browser', numberUpTo(65_535))
  .option('--seats <address>', 'with --browser, open the players’ seats at this address of the computer')
  .option('--no-open', 'do not open the browser')
  .action(async (file: string | undefined, options: Flags) => {
    if (options.seats !== undefined && !options.browser) throw new Error('--seats needs --browser.')
    // Loaded only here, so that scripts do not wait for a web server that they never use.
    const { openConsole } = await import('./console')
    await openConsole({
      ...options,
      file,
      browser: options.browser ?? false,
      outDir: join(import.meta.dirname, '..'),
    })
  })

program
  .command('import')
  .description('add or update characters; creates the campaign if need be')
  .argument('<file>', 'the campaign')
  .argument('<source...>', 'party files')
  .action(importFiles)

program
  .command('do')
  .description('run quick-entry lines, each its own undo step')
  .argument('<file>', 'the campaign')
  .argument('<line...>', 'such as "Wren sleep" or +1h; "-" reads lines from stdin')
  .passThroughOptions()
  .addHelpText('after', `\nPhrases:\n${PHRASE_HELP}`)
  .action(doLines)

program
  .command('export')
  .description('write out the party, the log or a recap')
  .argument('<file>', 'the campaign')
  .addOption(new Option('--format <format>', 'what to write').choices(FORMAT_NAMES).makeOptionMandatory())
  .option('--out <path>', 'a file to write, instead of stdout')
  .optionsGroup('For the log:')
  .option('--search <text>', 'only entries that hold all these words')
  .option('--who <name>', 'only entries about this character; or their page of the handout')
  .addOption(new Option('--kind <kind>', 'only entries of this kind').choices(LOG_KINDS))
  .option('--from <day>', 'from this day of the campaign, the first being 1', numberUpTo(10_000_000))
  .option('--to <day>', 'up to and including this day', numberUpTo(10_000_000))
  .action(exportFile)

program
  .command('backups')
  .description('list a campaign’s backups, newest first')
  .argument('<file>', 'the campaign')
  .option('--now', 'make one first')
  .action(listBackups)

program
  .command('restore')
  .description('go back to a backup, after saving the present')
  .argument('<file>', 'the campaign')
  .argument('[number]', 'its place in the list; else the newest good one', numberUpTo(10_000))
  .action(restoreBackup)

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE' || process.exitCode) return
  const why = error.code === 'ENOSPC' ? 'the disk is full' : error.message
  console.error(`The output could not be written: ${why}.`)
  process.exitCode = 1
})

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
})
