import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { actOf, describe as linesOf } from '../../engine/describe'
import { Game, loadedDice, sampleGame } from '../../testing/game'
import { nextToAct } from './turns'

const abc = (...more) =>
  new Game().do(
    'to 10:00',
    'add A init 30 hp 5',
    'add B init 20 hp 5',
    'add C init 10 hp 5',
    'fight',
    ...more,
  )
const turn = (game) => `${game.json.encounter.active} ${game.json.encounter.round} ${game.time}`
const order = (game) => game.json.encounter.order.map(({ name }) => name).join(' ')
const idOf = (game, name) => game.creature(name)?.id
const nexts = (count) => Array(count).fill('next')

describe('turns', () => {
  test.each([
    [[], 'B'],
    [['B damage 9'], 'C'],
    [['next', 'next'], 'A'],
    [['next', 'add D init 40'], 'C'],
    [['B damage 9', 'C damage 9'], 'A'],
  ])('after %j, %s is known to be next', (lines, name) => {
    const game = abc(...lines)
    expect(nextToAct(game.campaign)).toBe(idOf(game, name))
    expect(game.do('next').json.encounter.active).toBe(name)
  })

  test('the turn belongs to a combatant, not a position', () => {
    const game = abc('next', 'remove A', 'add D init 40')
    expect([turn(game), turn(game.do('next')), turn(game.do('next'))]).toEqual([
      'B 1 10:00:00',
      'C 1 10:00:00',
      'D 2 10:00:06',
    ])
  })

  test('removing whoever acts hands the turn on, and undo brings them back', () => {
    const game = abc('next', 'next', 'remove C')
    expect([turn(game), turn(game.do('undo'))]).toEqual(['A 2 10:00:06', 'C 1 10:00:00'])
  })

  test('the fallen are skipped, and with everyone down nobody can act', () => {
    const game = abc('next', 'next', 'A damage 5', 'next')
    expect(turn(game)).toBe('B 2 10:00:06')
    expect(game.do('B, C damage 9').refusal('next')).toContain('Nobody can act')
  })

  test('rounds move the clock, and ending completes the round in hand', () => {
    const game = abc(...nexts(6))
    expect(turn(game)).toBe('A 3 10:00:12')
    expect(game.copy().do('end').time).toBe('10:00:18')
    expect(game.do(...Array(6).fill('undo')).campaign).toEqual(abc().campaign)
  })

  test('ties go to the higher modifier, then stay as entered; reordering keeps the numbers', () => {
    const game = new Game().do(
      'add A init 15',
      'add B init 15',
      'add C init 15 mod 1',
      'fight',
      'add D init 15',
    )
    expect(order(game)).toBe('C A B D')
    game.do({ type: 'reorder', who: idOf(game, 'B'), by: -1 })
    expect([order(game), game.json.encounter.order[1].initiative]).toEqual(['C B A D', 15])
  })

  test('zero is not a blank, and rolling fills only the blank', () => {
    const game = new Game().do(
      'add E mod -10',
      'add D init -2',
      'add C init 0',
      'add B init 9.5',
      'add A init 10',
    )
    game.dice = loadedDice(1)
    expect(game.do('fight').json.encounter.order.map(({ initiative }) => initiative)).toEqual([
      10, 9.5, 0, -2, -9,
    ])
  })

  test('five goblins are five people, and labels stay unique', () => {
    const game = new Game().do(
      'add Goblin x5 init 1',
      'fight',
      'effect Web 1m on Goblin 3',
      'remove Goblin 2',
      'add Goblin init 1',
    )
    expect(order(game)).toBe('Goblin 1 Goblin 3 Goblin 4 Goblin 5 Goblin 6')
    expect(Object.values(game.campaign.effects)[0].on).toEqual([idOf(game, 'Goblin 3')])
  })

  test('a delayer steps in after a turn, and a readier just before it', () => {
    expect(order(abc('A delay', 'A act'))).toBe('B A C')
    expect(turn(abc('A delay', 'A act', 'next'))).toBe('C 1 10:00:00')
    const readied = abc('A ready', 'next', 'A act')
    expect([order(readied), turn(readied), turn(readied.do('next'))]).toEqual([
      'B A C',
      'A 1 10:00:00',
      'C 1 10:00:00',
    ])
    expect(abc('A delay', 'next', 'next', 'next').refusal('A act')).toBe('A has not delayed or readied.')
  })

  test('+2r is turns; any other advance asks, and by default ends the fight', () => {
    const game = abc('next')
    expect(turn(game.copy().do('+2r'))).toBe('B 3 10:00:12')
    expect(game.ask('+1h').code).toBe('endFight')
    expect(turn(game.copy().do({ type: 'advance', seconds: 3600, fight: 'keep' }))).toBe('B 1 11:00:00')
    expect([game.do('+1h').time, game.json.encounter]).toEqual(['11:00:06', null])
  })

  test('nobody acts twice in a round or is passed over, and each round adds 6 s', async () => {
    const step = fc.tuple(
      fc.constantFrom('next', 'next', 'next', 'join', 'remove', 'kill', 'delay', 'act', 'up', 'down', 'init'),
      fc.nat(40),
    )
    await fc.assert(
      fc.property(fc.array(step, { minLength: 20, maxLength: 80, size: 'max' }), (steps) => {
        const game = abc('add Keeper init 15')
        const fight = () => game.campaign.fight
        const able = () => Object.keys(fight().combatants).filter((id) => game.campaign.foes[id].wounds < 5)
        // Who has had a turn this round, who gave it up to delay, and who has been able since it began.
        let [acted, owed, round] = [[fight().active], able(), 1]
        for (const [kind, number] of steps) {
          const ids = Object.keys(fight().combatants).filter((id) => id !== idOf(game, 'Keeper'))
          const who = ids[number % ids.length]
          const outcome = game.try(
            {
              next: 'next',
              join: `add Orc init ${number} hp 5`,
              remove: { type: 'removeFromFight', who: [who] },
              kill: { type: 'damage', who: [who], amount: 5 },
              delay: { type: 'wait', who: fight().active, how: 'delay' },
              act: { type: 'act', who },
              up: { type: 'reorder', who, by: -1 },
              down: { type: 'reorder', who, by: 1 },
              init: { type: 'setInitiative', who: [who], count: number },
            }[kind],
          )
          owed = owed.filter((id) => able().includes(id))
          const turned = outcome.events?.find(({ type }) => type === 'turn')
          if (!turned) continue
          if (turned.round !== round) {
            expect(acted).toEqual(expect.arrayContaining(owed))
            expect(turned.round).toBe(round + 1)
            ;[acted, owed, round] = [[], able(), turned.round]
          }
          if (kind !== 'act') expect(acted).not.toContain(turned.who.id)
          acted.push(turned.who.id)
          expect(game.campaign.clock).toBe(36_000 + 6 * (round - 1))
        }
      }),
      { seed: 7, numRuns: 200 },
    )
  })
})

describe('the party in a fight', () => {
  test('300 rounds give 1 mana', () => {
    expect(sampleGame().do('Ilsa mana 0', 'fight', '+300r').mana('Ilsa')).toBe(1)
  })

  test('all are Heavy but the sleeper, and each choice comes back', () => {
    const game = sampleGame().do('Wren sleep', 'fight', '+1r')
    expect([game.who('Ilsa').activity, game.who('Wren').activity]).toEqual(['heavy', 'sleep'])
    expect(game.do('Wren damage 1').who('Wren').activity).toBe('heavy')
    expect(game.do('end').json.characters.map(({ activity }) => activity)).toEqual(Array(6).fill('light'))
  })

  test('leaving and coming back earns no second turn', () => {
    const game = sampleGame().do(
      'all init 5',
      'Ilsa init 20',
      'Tovan init 15',
      'fight',
      'next',
      'remove Ilsa',
      'add Ilsa init 12',
      'next',
    )
    expect(game.json.encounter.active).toBe('Wren')
  })

  test('a casting time of a round leaves the fight and the clock alone', () => {
    expect(turn(sampleGame().do('Ilsa init 99', 'fight', 'cast Sleep taking 1r roll 9'))).toBe(
      'Ilsa 1 08:00:00',
    )
  })

  test('a fight after 5 hours leaves 2 in the gem', () => {
    const game = sampleGame().do('Ilsa store Ruby', '+5h', 'fight')
    expect(game.said).toContain('Ilsa’s sitting is broken by a fight. (Ruby holds 2 of 10')
  })

  test('the dying bleed or stabilise as their place passes, and only in a fight', () => {
    const game = sampleGame().do('all init 5', 'Ilsa damage 26', '+1h')
    game.dice = loadedDice(2, 10, 1)
    expect(game.do('fight', '+5r').who('Ilsa').hp.current).toBe(-4)
  })

  test('between fights the party keeps its effects, and the orcs are gone', () => {
    const game = sampleGame().do(
      'add Orc x2',
      'fight',
      'Ilsa cast Mage Armor on Ilsa, Orc 1 roll 9',
      'end',
      'fight',
    )
    expect([game.json.encounter.order.length, game.who('Ilsa').effects]).toEqual([
      6,
      [{ name: 'Mage Armor', secondsLeft: 5 * 3600 - 6 }],
    ])
  })

  test('a prepared encounter brings in foes and an NPC caster, and WHO defaults to whoever acts', () => {
    const game = sampleGame().import('Name,Class,In party\nLich,Cleric 11,no')
    game.do({
      type: 'prepareEncounter',
      name: 'Crypt',
      foes: [
        { name: 'Lich', initiative: 99 },
        { name: 'Ghoul', count: 2 },
      ],
    })
    expect(game.do('fight crypt', 'cast bane roll 10').said).toContain('Lich casts Bane')
    expect(game.json.encounter.order).toHaveLength(9)
  })
})

test('a turn that starts with regeneration is undone as a turn', () => {
  const game = sampleGame().do(
    'all init 5',
    'Ilsa init 20',
    'add Troll init 10',
    'fight',
    'Troll damage 9',
    'next',
  )
  expect(actOf(linesOf(game.history.at(-1).events))).toBe('Troll’s turn')
})

test('a summons that is dismissed in its own turn is undone as a dismissal', () => {
  const game = sampleGame().do(
    'all init 5',
    'add Druid init 20',
    'fight',
    'Druid cast Summon Monster I as Wolf cl 5',
    'next',
    'dismiss summon',
  )
  expect(game.said).toContain('’s turn.')
  expect(actOf(linesOf(game.history.at(-1).events))).toBe('ending Summon Monster I')
})
