import { Game, sample } from '@shared/testing/game'
import { everyone } from '@shared/world/creatures/roster'

const turns = (count) => Array(count).fill('next')

/**
 * A day at the table, which leaves the party as it found them and so can be played for ever.
 * Casting dice are typed in, so that no run is stopped by a question that another was spared.
 */
export const DAY = [
  'Ilsa cast Mage Armor roll 17',
  'Oak heavy',
  'Wren heavy',
  '+10m',
  'effect Torch 1h',
  'Oak cast Longstrider roll 18',
  '+1h',
  'add Goblin x4',
  'fight',
  ...turns(3),
  'Tovan cast Bless roll 16',
  ...turns(3),
  'Brann damage 7',
  'Ilsa cast Magic Missile roll 19',
  ...turns(4),
  'Sera cast level 1 roll 20',
  ...turns(3),
  'end',
  'Tovan cast Cure Light Wounds on Brann roll 15 for 7',
  'Oak light',
  'Wren light',
  '+2h',
  'Wren cast Light roll 18',
  'Tovan sleep',
  '+30m',
  'Tovan light',
  'to 22:00',
  'rest',
  'to 08:00',
]

const [HEADER, ...MEMBERS] = sample('party.csv').trim().split('\n')
const CASTERS = MEMBERS.filter((row) => !row.includes('Fighter'))

/** The sample party, repeated with numbered names until there are `size`. */
export function partyCsv(size, { from = 0, castersOnly = false } = {}) {
  const rows = castersOnly ? CASTERS : MEMBERS
  const members = Array.from({ length: size }, (_, seat) => {
    const row = rows[seat % rows.length]
    return seat < rows.length ? row : row.replace(',', ` ${seat + 1},`)
  })
  return [HEADER, ...members.slice(from)].join('\n')
}

const WORN = ['Ring +1 deflection ac', 'Cloak +2 resistance saves', 'Gloves +2 enhancement dex']
const BUFFS = ['Heroism +2 morale saves', 'Barkskin +2 natural ac', 'Prayer +1 luck attack']

/** Six modifiers for each: three items that are worn, and three effects of their own with no end. */
export const lading = (characters) =>
  characters.flatMap(({ name }) => [
    ...WORN.map((item) => `${name} wear ${item}`),
    ...BUFFS.map((buff) => `effect ${buff} on ${name}`),
  ])

export function partyOf(size, kind) {
  const game = new Game().import(partyCsv(size, kind))
  return game.do(...lading(everyone(game.campaign))).campaign
}
