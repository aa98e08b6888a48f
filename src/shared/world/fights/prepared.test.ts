import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../base/limits'
import { playersView } from '../../features/players/view'
import { Game, sampleGame } from '../../testing/game'

const all = (game) => Object.values(game.campaign.encounters)
const first = (game) => all(game)[0]
const on = (game, type, fields = {}) => ({ type, encounter: first(game).id, ...fields })
const lines = (game) => first(game).foes.map(({ name, count }) => `${count} ${name}`)
const foes = (game) => Object.values(game.campaign.foes).map(({ name }) => name)

function bridge() {
  const game = sampleGame().do('prepare The bridge with Troll x2', 'prepare the bridge with Imp hidden')
  return game.do(on(game, 'noteEncounter', { notes: 'They flee from fire.' }))
}

const crypt = () => sampleGame().import('Name,Class,In party\nLich,Wizard 9,no').do('prepare Crypt with Lich')

describe('writing an encounter', () => {
  test.each([
    'Troll x2, Ogre x3',
    'Troll x2 and Ogre x3',
    '2 Troll, 3 Ogre',
    '2 Troll, and 3 Ogre',
    'Troll x2 hp 9, Ogre x3',
  ])('a line may name several groups: %s', (list) => {
    expect(lines(new Game().do(`prepare Ford with ${list}`))).toEqual(['2 Troll', '3 Ogre'])
    expect(lines(new Game().do('prepare Ford with Ogre', `prepare Ford with ${list}`))).toEqual([
      '4 Ogre',
      '2 Troll',
    ])
    expect(foes(new Game().do(`add ${list}`))).toEqual(['Troll 1', 'Troll 2', 'Ogre 1', 'Ogre 2', 'Ogre 3'])
  })

  test('a comma within a name parts nothing', () => {
    expect(lines(new Game().do('prepare Cave with Bear, Brown x2'))).toEqual(['2 Bear, Brown'])
  })

  test('a bare comma parts names that the bestiary has, and no others', () => {
    expect(lines(new Game().do('prepare Cave with Troll, Imp and Ogre x2'))).toEqual([
      '1 Troll',
      '1 Imp',
      '2 Ogre',
    ])
    expect(lines(new Game().do('prepare Cave with Grak, Troll'))).toEqual(['1 Grak, Troll'])
  })

  test('it may be empty, but cannot be started so', () => {
    const game = new Game().do({ type: 'prepareEncounter' }, { type: 'prepareEncounter' })
    expect(all(game).map(({ name }) => name)).toEqual(['New encounter', 'New encounter 2'])
    expect(game.refusal('fight new encounter 2')).toContain('has no foes yet')
  })

  test('more of the same swell a line, and any that differ get their own', () => {
    const game = bridge().do('prepare The bridge with troll', 'prepare The bridge with Troll hp 80')
    expect(lines(game)).toEqual(['3 Troll', '1 Imp', '1 Troll'])
  })

  test('a plain foe is renamed and rated, and brings both into the fight', () => {
    const game = sampleGame().do('prepare Shrine with Cultst')
    const edit = (name, changes) => on(game, 'editInEncounter', { line: 0, name, changes })
    game.do(edit('Cultst', { name: 'Cultist' }), edit('Cultist', { cr: '1/2' }))
    expect(game.refusal(edit('Cultist', { cr: 'high' }))).toContain('like 3 or 1/2')
    game.do('fight shrine')
    expect(Object.values(game.campaign.foes)).toMatchObject([{ name: 'Cultist', cr: '1/2' }])
  })

  test('no foe is renamed to an NPC who is there already', () => {
    const game = crypt().do('prepare Crypt with Cultist')
    const edit = on(game, 'editInEncounter', { line: 1, name: 'Cultist', changes: { name: 'Lich' } })
    expect(game.refusal(edit)).toContain('Lich is already in Crypt')
  })

  test('an edit changes only its fields, null clears one, and a bad one is refused', () => {
    const game = bridge()
    const edit = (changes) => on(game, 'editInEncounter', { line: 0, name: 'Troll', changes })
    game.do(edit({ hp: '6d8+36' }), edit({ ally: true }))
    expect(first(game).foes[0]).toEqual({ name: 'Troll', count: 2, hidden: false, hp: '6d8+36', ally: true })
    expect(first(game.do(edit({ hp: null }))).foes[0]).not.toHaveProperty('hp')
    expect(game.refusal(edit({ count: 0 }))).toContain('from 1 to 500')
    expect(game.refusal(edit({ count: 500 }))).toBe('An encounter holds at most 500 foes.')
  })

  test('a second click on Remove does not take the next line', () => {
    const game = bridge()
    const remove = on(game, 'removeFromEncounter', { line: 0, name: 'Troll' })
    expect(game.do(remove).try(remove).code).toBe('gone')
    expect(lines(game)).toEqual(['1 Imp'])
  })

  test('a copy has the foes and notes, has not been run, and cannot take the first one’s name', () => {
    const game = bridge().do('fight the bridge')
    const [original, copy] = all(game.do(on(game, 'copyEncounter')))
    expect(copy).toEqual({ id: copy.id, name: 'The bridge 2', notes: original.notes, foes: original.foes })
    expect(game.refusal(on(game, 'renameEncounter', { name: 'the bridge 2' }))).toContain('already')
  })

  test('a full campaign takes no more, by making or by copying, but can still be edited', () => {
    const game = bridge()
    const filler = Array.from({ length: LIMITS.listLength - 1 }, (_, n) => ({
      id: `p${9000 + n}`,
      name: `E${n}`,
      foes: [],
    }))
    const encounters = {
      ...game.campaign.encounters,
      ...Object.fromEntries(filler.map((one) => [one.id, one])),
    }
    game.campaign = { ...game.campaign, encounters }
    for (const act of [{ type: 'prepareEncounter' }, on(game, 'copyEncounter')])
      expect(game.try(act).code).toBe('limit')
    expect(game.try(on(game, 'renameEncounter', { name: 'Ford' })).kind).toBe('change')
  })
})

describe('running one', () => {
  test('the fight bears its name and keeps its notes, and it stays prepared', () => {
    const game = bridge().do('+1h', 'fight the bridge')
    expect(foes(game)).toEqual(['Troll 1', 'Troll 2', 'Imp'])
    expect(game.said).toContain('A fight begins: The bridge.')
    expect(first(game).ranAt).toBe(9 * 3600)
    game.do(on(game, 'forgetEncounter'))
    expect(game.campaign.fight.prepared).toMatchObject([{ notes: 'They flee from fire.' }])
    expect(game.do('end').events[0]).toMatchObject({ type: 'fightEnded', encounter: 'The bridge' })
    expect(game.do('fight').events[0]).not.toHaveProperty('encounter')
  })

  test('the players learn nothing of its name, its notes or its hidden foes', () => {
    const seen = JSON.stringify(playersView(bridge().do('fight the bridge').campaign))
    expect(seen).toContain('Troll 2')
    expect(seen).not.toMatch(/bridge|flee|\bImp\b/)
  })

  test('in a running fight its foes are reinforcements, and one undo takes them all back', () => {
    const game = bridge().do('add Orc', 'fight')
    const before = game.campaign
    game.do('fight the bridge')
    expect(foes(game)).toEqual(['Orc', 'Troll 1', 'Troll 2', 'Imp'])
    expect(game.campaign.fight).toMatchObject({ round: 1, active: before.fight.active })
    expect(game.campaign.fight.title).toBeUndefined()
    expect(game.do('undo').campaign).toEqual({ ...before, nextId: game.campaign.nextId })
  })

  test('a plain foe stays plain until the GM says otherwise', () => {
    const game = sampleGame().do('prepare Old with Troll plain')
    expect(game.copy().do('fight old').creature('Troll').maxHp).toBeNull()
    game.do(on(game, 'editInEncounter', { line: 0, name: 'Troll', changes: { plain: null } }))
    expect(game.do('fight old').creature('Troll').maxHp).toBe(63)
  })
})

describe('an NPC in one', () => {
  test('is followed through a rename', () => {
    const game = crypt().edit('Lich', { name: 'Vex' }).do('fight crypt')
    expect(game.campaign.fight.combatants).toHaveProperty(game.character('Vex').id)
    expect(foes(game)).toEqual([])
  })

  test('is missed when removed, until there is a sheet of that name again', () => {
    const game = crypt()
    game.do({ type: 'removeCharacter', who: game.character('Lich').id })
    expect(game.refusal('fight crypt')).toContain('Lich has no sheet any more')
    expect(foes(game.import('Name,Class,In party\nLich,Cleric 9,no').do('fight crypt'))).toEqual([])
  })

  test('cannot be in it twice', () => {
    expect(crypt().refusal('prepare Crypt with lich')).toBe('lich is already in Crypt.')
  })
})
