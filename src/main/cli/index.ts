import { join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { PARTY_FORMAT_NAMES } from '@shared/exports/formats'
import { TABLE_PHRASES, WHO_PHRASES } from '@shared/quick-entry/phrases'
import { description, version } from '../../../package.json'
import { doLines } from './do'
import { exportFile } from './export'
import { importFiles } from './import'

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.')
  return Number(text)
}

const phraseHelp = [...TABLE_PHRASES, ...WHO_PHRASES]
  .map(({ usage, help }) => `  ${usage}\n      ${help}`)
  .join('\n')

const program = new Command('manaboard')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .argument('[file]', 'the campaign to open, or to create')
  .option('--browser', 'serve the console to a browser, and print its URL')
  .option('--port <n>', 'the port for --browser', port)
  .option('--no-open', 'do not open the browser')
  .action(async (file: string | undefined, options: { browser?: boolean; port?: number; open: boolean }) => {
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
  .addHelpText('after', `\nPhrases:\n${phraseHelp}`)
  .action(doLines)

program
  .command('export')
  .description('write out the party')
  .argument('<file>', 'the campaign')
  .addOption(
    new Option('--format <format>', 'what to write').choices(PARTY_FORMAT_NAMES).makeOptionMandatory(),
  )
  .option('--out <path>', 'a file to write, instead of stdout')
  .action(exportFile)

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
})
