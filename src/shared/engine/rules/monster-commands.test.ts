import { expect, test } from 'vitest'
import { readPartyJson } from '../../features/party/read-party-json'
import { Game, sampleGame } from '../../testing/game'
import { allMonsters, findMonster, monsterNames } from '../../world/bestiary/bestiary'
import { newCampaign } from '../campaign'

const save = (monster, formerly) => ({ type: 'saveMonster', monster, formerly })
const reset = (monster) => ({ type: 'resetMonster', monster })
const WOLF = { name: 'Fen Wolf', hpDice: '3d8+3' }
const foeNames = (game) => Object.values(game.campaign.foes).map(({ name }) => name)
const prepared = (game) => Object.values(game.campaign.encounters)[0].foes.map(({ name }) => name)
const DEN = {
  type: 'prepareEncounter',
  name: 'Den',
  foes: [{ name: 'fen wolves', count: 2 }, { name: 'Fen Wolf', plain: true }, { name: 'Wolf' }],
}

test.each(['fen wolf', 'WOLF, FEN', 'Fen Wolves'])('the GM’s own creature is found as “%s”', (typed) => {
  const { campaign } = new Game().do(save(WOLF))
  expect(findMonster(campaign, typed)).toEqual({ ...WOLF, hitDice: 3, maxHp: 16 })
})

test('several are numbered in the singular', () => {
  const game = new Game().do(save(WOLF), 'add 2 wights', 'add 2 fen wolves')
  expect(foeNames(game)).toEqual(['Wight 1', 'Wight 2', 'Fen Wolf 1', 'Fen Wolf 2'])
})

test('an edit of the SRD’s entry wins under all its names, until it is reverted', () => {
  const game = new Game()
  const orc = findMonster(game.campaign, 'Orc')
  game.do(save({ ...orc, ac: 19 }, orc.name))
  expect(['orcs', 'Orc Warrior', orc.name].map((name) => findMonster(game.campaign, name).ac)).toEqual([
    19, 19, 19,
  ])
  expect(allMonsters(game.campaign)).toHaveLength(566)
  expect(game.refusal(save({ ...orc, name: 'Uruk' }, orc.name))).toContain('keeps its name')
  expect(findMonster(game.do(reset(orc.name)).campaign, 'Orc').ac).toBe(13)
})

test('a Fudge table’s own Orc needs only a name, and leaves the SRD’s its full one', () => {
  const game = new Game(newCampaign('Test', 'fudge')).do(
    save({ name: 'Orc', notes: 'Good with an axe' }),
    'add Orc',
  )
  expect(game.creature('Orc')).toMatchObject({ notes: 'Good with an axe', maxHp: null })
  expect(monsterNames(game.campaign)).toEqual(expect.arrayContaining(['Orc', 'Orc Warrior']))
  expect(game.refusal('add Orc hp roll')).toContain('Orc has no Hit Dice to roll')
})

test('an entry that is saved as it was is not marked as edited', () => {
  const game = new Game()
  const cat = { ...findMonster(game.campaign, 'Cat'), specialAttacks: undefined }
  expect(game.try(save(cat, 'Cat')).code).toBe('unchanged')
})

test('a new creature never replaces one of the GM’s own', () => {
  expect(new Game().do(save(WOLF)).refusal(save({ name: 'wolf, fen' }))).toContain('already have')
})

test('a new name follows the creature into prepared encounters', () => {
  const game = new Game().do(save(WOLF), DEN, save({ ...WOLF, name: 'Bog Hound' }, WOLF.name))
  expect(prepared(game)).toEqual(['Bog Hound', 'Fen Wolf', 'Wolf'])
  expect(findMonster(game.campaign, 'Fen Wolf')).toBeUndefined()
  expect(prepared(game.do('undo'))).toEqual(['fen wolves', 'Fen Wolf', 'Wolf'])
})

test('removing a creature names the encounters that still ask for it', () => {
  expect(new Game().do(save(WOLF), DEN, reset(WOLF.name)).said).toContain('still named in Den')
})

test('the party JSON carries the GM’s creatures, and replaces none', () => {
  const { json } = sampleGame().do(save(WOLF), save({ name: 'Imp Lord', ac: 20 }))
  const { rows, setting } = readPartyJson('party.json', json)
  const { campaign } = new Game().do(save({ name: 'Imp Lord', ac: 11 }), {
    type: 'importParty',
    source: 'party.json',
    rows,
    settings: [setting],
  })
  expect([findMonster(campaign, 'Fen Wolf').maxHp, findMonster(campaign, 'Imp Lord').ac]).toEqual([16, 11])
})
