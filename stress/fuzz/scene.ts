import { start } from '@shared/testing/generated'

const game = start({ seed: 1, scaled: false })

/** Both sample parties, at leisure. */
export const OPENING = game.campaign

/** The same, with all that a phrase may name: foes, items, effects and an encounter. */
export const FIGHT = game.do(
  'prepare Ambush with Orc x2',
  'Ilsa wand Magic Missile 9',
  'Ilsa wear Cloak +1 saves',
  'effect Torch 1h',
  'Ilsa cast Haste roll 20',
  'add Troll',
  'add Orc x2',
  'add Wolf ally',
  'fight',
).campaign
