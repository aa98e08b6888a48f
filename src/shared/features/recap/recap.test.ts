import { expect, test } from 'vitest'
import { Game, sample, sampleGame } from '../../testing/game'
import { recapMarkdown } from '../exports/recap'
import { recapOf } from './recap'

const begun = (game = sampleGame()) => Object.assign(game, { history: [] })
const told = ({ campaign, history }) =>
  recapOf(campaign, history).lines.map(({ text, details }) => [text, ...details])
const written = ({ campaign, history }) => recapMarkdown(campaign, history)
const fromPrepared = (name, foes) => {
  const game = begun().do({ type: 'prepareEncounter', name, foes })
  return game.do({ type: 'runEncounter', encounter: Object.keys(game.campaign.encounters)[0] })
}

test('a fight is told by its name: who was fought, how each side fared, and what it cost', () => {
  const game = fromPrepared('The bridge', [{ name: 'Ogre', count: 4 }]).do(
    'Ilsa cast Fireball roll 19',
    'ogre 1-2 damage 99',
    'ogre 2 heal 5',
    { type: 'addFoes', name: 'Wight' },
    'Sera damage 44',
    'Sera heal 10',
    'Sera damage 3',
    'Oak damage 200',
    'remove ogre 3',
    '+1r',
    'end',
  )
  expect(told(game)).toEqual([
    [
      'The bridge: a fight with Ogre ×4 and Wight, over in 2 rounds.',
      'Ogre 1 fell. Ogre 2 fell, got up again and stood at the end. Ogre 3 fled. Ogre 4 and Wight stood at the end.',
      'Oak died. Sera fell, and got up again.',
      'It cost Ilsa 11 mana.',
      'It cost Oak 200 hp.',
      'It cost Sera 47 hp.',
    ],
  ])
})

test('a foe who stayed hidden is named nowhere, not even in the GM’s own words', () => {
  const game = fromPrepared('Orcs and liches', [{ name: 'Orc' }, { name: 'Lich', hidden: true }])
  game.do('note The lich’s box is here', 'note The door is sealed', 'lich damage 999', 'end')
  expect(written(game)).not.toMatch(/lich/i)
  expect(written(game)).toMatch(/A fight with Orc,[^]*The door is sealed/)
  expect(recapOf(game.campaign, game.history).withheld).toBe(1)
})

test('a revealed foe is told by the name that the players heard, and never by its figures', () => {
  const game = begun().do(
    'add Orc',
    'add Orc hidden',
    'fight',
    'orc a reveal',
    'orc 2 damage 3 str',
    'orc 2 damage 77',
  )
  expect(told(game)).toEqual([['A fight with Orc ×2, still going in round 1.', 'Orc 2 fell.']])
})

test('an NPC’s spells and losses are not the party’s business', () => {
  const game = begun(sampleGame().edit('Ilsa', { inParty: false })).do('Ilsa cast Fireball roll 4 save 17')
  expect(written(game)).not.toMatch(/Ilsa|Fireball/)
})

test('scores, levels and charges are counted, each in its own fight, and what was undone is not', () => {
  const game = begun().do('Ilsa wand Magic Missile', 'fight', 'Oak damage 2 str', 'Oak damage 1 str', 'end')
  game.do('fight', 'Oak drain 1 level', 'Ilsa use wand', 'Ilsa use wand', 'Oak damage 9')
  game.history.at(-1).undone = true
  expect(
    told(game)
      .slice(1)
      .map((fight) => fight.slice(1)),
  ).toEqual([
    ['It cost Oak 3 Str damage.'],
    ['It cost Ilsa 2 uses of Wand of Magic Missile.', 'It cost Oak 1 negative level.'],
  ])
})

test('a mage’s Endurance is a cost', () => {
  const game = begun(new Game().import(sample('fudge-party.csv'))).do('fight')
  const endurance = () => game.character('Edric').magic.endurance
  const before = endurance()
  for (let casts = 0; casts < 5 && endurance() === before; casts++) game.do('Edric cast Web anyway')
  expect(written(game)).toContain(`It cost Edric ${before - endurance()} Endurance.`)
})

test('a log too old to say who was hidden tells the party’s part, and names only the revealed', () => {
  const game = begun().do('add Imp hidden', 'add Lich hidden', 'fight', 'imp reveal', 'Oak damage 4', 'end')
  game.history = JSON.parse(
    JSON.stringify(game.history, (key, value) => (['side', 'hidden'].includes(key) ? undefined : value)),
  )
  expect(told(game)).toEqual([
    ['A fight with Imp, over in 1 round.', 'Imp stood at the end.', 'It cost Oak 4 hp.'],
  ])
})

test('play that began in the middle of a fight tells the rest of it', () => {
  const game = begun(sampleGame().do('add Orc', 'fight')).do('Oak damage 4', 'end')
  expect(told(game)).toEqual([['A fight, over in 1 round.', 'It cost Oak 4 hp.']])
})
