import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { stat } from '../../testing/spells'

const THREE = [{ amount: 3, stat: 'int' }]

// Ilsa's own Int is 17.
test.each([
  ['Headband of Intellect +2', 'Headband of Intellect +4', undefined, 21],
  ['Headband of Intellect +2', 'Aunt’s circlet', undefined, 19],
  ['Headband of Intellect +2', 'Headband of Intellect +4', THREE, 20],
  ['Headband of Intellect +2 +1 int', 'Headband of Intellect +4', undefined, 18],
])('“%s” is renamed “%s”, with the modifiers %j', (worn, name, modifiers, int) => {
  const game = sampleGame().do(`Ilsa wear ${worn}`)
  const gear = Object.values(game.campaign.items).find(({ kind }) => kind === 'gear')
  game.do({ type: 'editGear', item: gear.id, name, modifiers: modifiers ?? gear.modifiers })
  expect(stat(game, 'Ilsa', 'int')).toBe(int)
})
