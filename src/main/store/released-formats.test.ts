import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { FORMATS } from '@shared/features/exports/formats'
import { Game } from '@shared/testing/game'
import { everyone } from '@shared/world/creatures/roster'
import { kept, play, scratchFolder } from '../testing/scratch'
import { CampaignFile } from './campaign-file'

function formatOne() {
  const home = scratchFolder()
  const path = join(home, 'Old.manaboard')
  copyFileSync(join(import.meta.dirname, 'testing/format-1.manaboard'), path)
  return kept(CampaignFile.open(path, { home }))
}

test('format 1 opens whole: party, items, tasks, fight, plans and rules', () => {
  const { campaign } = formatOne()
  const game = new Game(campaign)
  expect(
    everyone(campaign)
      .map(({ name }) => name)
      .join(' '),
  ).toBe('Ilsa Tovan Wren Oak Sera Brann Edric Maud Lich Hermit Nan Mule')
  // Wizard 6, with an 8 and a 6 thrown and four levels averaged.
  expect(game.who('Ilsa')).toMatchObject({
    mana: { max: 6 + 8 + 6 + 20 },
    conDamage: 3,
    adders: [{ name: 'Ring', usesLeft: 1 }],
  })
  expect([game.who('Maud').fudge.arts, game.who('Edric').status]).toEqual([
    ['Forge', 'Flame', 'Web'],
    'unconscious',
  ])
  expect(['Ilsa', 'Lich', 'Hermit'].map((name) => game.character(name).task.work.kind)).toEqual([
    'decipher',
    'store',
    'ritual',
  ])
  expect(game.json).toMatchObject({
    encounter: { round: 2 },
    setting: { rules: { mana: { gems: 'refillable' } }, stash: [{ name: 'Jade' }, { name: 'Rod' }] },
  })
  expect([campaign.plan.kind, campaign.laidAside.kind, campaign.calendar.reckoning.era]).toEqual([
    'rest',
    'pass',
    'AR',
  ])
})

test('its whole log still reads, and play goes on from it', () => {
  const file = formatOne()
  const log = file.readLog((rows) => FORMATS['log-md'].make(file.campaign, rows.all({})))
  for (const sentence of [
    'The road north',
    'Maud is attuned to the Web.',
    'Grease is now in Ilsa’s spellbook.',
  ])
    expect(log).toContain(sentence)
  expect(log).not.toMatch(/undefined|NaN|\[object/)
  for (const line of ['next', 'resume', 'resume', 'resume']) expect(play(file, line).kind).toBe('committed')
  expect(new Game(file.campaign).character('Ilsa').magic.failedCopies).toMatchObject([{ spell: 'Slow' }])
})

test('its undo runs back to the empty table, and forward again', () => {
  const file = formatOne()
  const saved = file.campaign
  let steps = 0
  while (play(file, 'undo').kind === 'committed') steps++
  expect(file.campaign).toMatchObject({ title: 'Every feature', clock: 8 * 3600, order: [] })
  play(file, ...Array(steps).fill('redo'))
  expect(file.campaign).toEqual(saved)
})

test('its upgrade is logged, raises the revision, and is no undo step', () => {
  const old = kept(new Database(join(import.meta.dirname, 'testing/format-1.manaboard'), { readonly: true }))
  const { revision, act } = old
    .prepare('SELECT revision, act FROM head JOIN history ON entry <= cursor ORDER BY entry DESC')
    .get()
  const file = formatOne()
  expect(file.snapshot).toMatchObject({ revision: revision + 1, undo: act })
  expect(file.readLog((log) => log.page({ limit: 1 }))[0].events).toMatchObject([
    { type: 'migrated', undoCleared: false },
  ])
})
