import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { campaignArgument, findCampaignArgument } from './campaign-argument'

test.each([
  [
    'a file among switches',
    ['electron', '--lang=en', '.', 'Vale.MANABOARD'],
    resolve('games/Vale.MANABOARD'),
  ],
  ['a file of any name, by its switch', ['electron', campaignArgument('vale.db')], resolve('games/vale.db')],
  [
    'a file URL',
    ['manaboard', pathToFileURL('The Vale #2.manaboard').href],
    resolve('The Vale #2.manaboard'),
  ],
  ['nothing in a switch that ends alike', ['electron', '.', '--user-data-dir=.manaboard'], undefined],
])('finds %s', (_, argv, path) => {
  expect(findCampaignArgument(argv, resolve('games'))).toBe(path)
})
