import { Game, sample } from '@shared/testing/game'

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
  'add Goblin x4 hp 6',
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

/** The sample party, repeated with numbered names until there are `size`. */
export function partyCsv(size, from = 0) {
  const [header, ...rows] = sample('party.csv').trim().split('\n')
  const members = Array.from({ length: size }, (_, seat) => {
    const row = rows[seat % rows.length]
    return seat < rows.length ? row : row.replace(',', ` ${seat + 1},`)
  })
  return [header, ...members.slice(from)].join('\n')
}

export const partyOf = (size) => new Game().import(partyCsv(size)).campaign
