import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { LATEST_FORMAT } from '@shared/engine/upgrades/formats'
import { FORMATS } from '@shared/features/exports/formats'
import { playersView } from '@shared/features/players/view'
import { Game } from '@shared/testing/game'
import { everyone } from '@shared/world/creatures/roster'
import { kept, play } from '../testing/scratch'
import { expectEveryStep, fixture, opened } from './testing/frozen'

const upgraded = (format) => opened(`format-${format}`)
const formatOne = () => upgraded(1)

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

test('it exports the figures that the release did', () => {
  const released = JSON.parse(
    readFileSync(join(import.meta.dirname, '../imports/testing/party-1.json'), 'utf8'),
  )
  for (const one of released.characters) {
    delete one.exact
    // A sheet leaves out an adjustment of nothing.
    if (one.sheet.adjustment === 0) delete one.sheet.adjustment
  }
  const { version, clock, encounter, characters } = released
  expect(new Game(formatOne().campaign).json).toMatchObject({ version, clock, encounter, characters })
})

test.each([
  [1, 104],
  [2, 25],
  [3, 24],
  [4, 17],
])('format %i undoes to its start and redoes to its end, step for step as it did', (format, present) => {
  expectEveryStep(`format-${format}`, present)
})

test('format 2 keeps what lies behind its figures', () => {
  const file = upgraded(2)
  const game = new Game(file.campaign)
  expect(game.character('Tovan').assumed).toContain('wis')
  expect(game.character('Ilsa').task.label).toBe('storing mana in Ruby')
  expect(JSON.stringify(playersView(file.campaign))).not.toContain('Lurker')
  expect(Object.values(file.campaign.effects)).toMatchObject([
    { name: 'Curse' },
    { name: 'Slow', absent: ['Imp'] },
  ])
  // Oak had 24 of 27, and a Max HP of 10 cut 14 off.
  expect(game.character('Oak').hpCutOff).toBe(14)
})

test('format 4 keeps its creatures, encounters, queues and corrections', () => {
  const file = upgraded(4)
  const game = new Game(file.campaign)
  expect(Object.values(file.campaign.monsters)).toMatchObject([{ name: 'Bog Lurker', maxHp: 17 }])
  expect(Object.values(file.campaign.encounters)).toMatchObject([{ name: 'The bridge' }])
  expect([game.who('Sera').away, game.character('Ilsa').queue.length]).toEqual([true, 2])
  const entries = file.readLog((log) => [...log.all({})])
  expect(entries[1]).toMatchObject({ id: 2, struckBy: 5, replacedBy: 6 })
  expect(entries.filter(({ struckBy }) => struckBy === 9).map(({ id }) => id)).toEqual([7, 8])
})

test.each([1, 2])('the foes of a fight in format %i are plain creatures, who can be shaken', (format) => {
  const file = upgraded(format)
  while (file.campaign.fight.round === 0) expect(play(file, 'undo').kind).toBe('committed')
  const [foe] = Object.values(file.campaign.foes)
  const now = () => new Game(file.campaign).json.encounter.order.find(({ name }) => name === foe.name)
  const before = now()
  expect(before).toMatchObject({ side: 'foe', stats: { ac: null, will: null } })
  expect(play(file, `${foe.name} shaken`).kind).toBe('committed')
  expect(now().conditions).toContain('shaken')
  play(file, 'undo')
  expect(now()).toEqual(before)
})

test('an upgrade is logged, raises the revision, and is no undo step', () => {
  const old = kept(new Database(fixture('format-1.manaboard'), { readonly: true }))
  const { revision, act } = old
    .prepare('SELECT revision, act FROM head JOIN history ON entry <= cursor ORDER BY entry DESC')
    .get()
  const file = formatOne()
  expect(file.snapshot).toMatchObject({ revision: revision + 1, undo: act })
  expect(file.readLog((log) => log.page({ limit: 1 }))[0].events).toMatchObject([
    { type: 'migrated', format: LATEST_FORMAT },
  ])
})
