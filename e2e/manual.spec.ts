import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixture'
import { samplePath } from './table'

const page = readFileSync(join(import.meta.dirname, '../docs/quick-entry.md'), 'utf8')

test('the manual’s examples print what it says they do', ({ app }) => {
  const examples = [...page.matchAll(/^\$ manaboard (.*)\n((?:(?!\$ |```).*\n)*)/gm)]
  expect(examples.length).toBeGreaterThan(5)
  for (const [, command, printed] of examples) {
    const args = [...command.matchAll(/"([^"]*)"|\S+/g)]
      .map(([word, quoted]) => quoted ?? word)
      .map((word) =>
        word.endsWith('.csv') ? samplePath(word) : word.endsWith('.manaboard') ? join(app.home, word) : word,
      )
    const { stdout, stderr } = app.cli(...args)
    expect(stdout + stderr, command).toBe(printed)
  }
})

test('the manual lists every phrase', ({ app }) => {
  const usages = app
    .cli('do', '--help')
    .stdout.split('Phrases:')[1]
    .match(/^ {2}\S.*/gm)
  expect(usages.filter((usage) => !page.includes(`\`${usage.trim().replaceAll('|', '\\|')}\``))).toEqual([])
})
