import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { planCast, workingOf } from '../../systems/mana/cast-plan'
import { figuresOf, oddsFor } from '../../testing/figures'
import { sample, sampleGame } from '../../testing/game'
import { anyModifiers } from '../../testing/generated'
import { statOf } from './stats'

const after = (...lines) => sampleGame().do(...lines)
const ilsa = (...lines) => figuresOf(after(...lines), 'Ilsa')
const onIlsa = (spell) => [`stash potion ${spell}`, 'stash give potion to Brann', 'Brann use potion on Ilsa']
const HEADBAND = 'ilsa wear Headband +2 int'

function hands(game, spell, name = 'Ilsa') {
  const caster = game.character(name)
  return workingOf(caster, planCast(game.campaign, caster, { spell }))
}

describe('Ilsa', () => {
  test('with Fox’s Cunning casts better, from the same pool', () => {
    const game = after(...onIlsa("Fox's Cunning"))
    expect(figuresOf(game, 'Ilsa')).toMatchObject({ int: 21, casting: 13, mana: '31/31' })
    expect(oddsFor(game, 'Ilsa', { spell: 'Fireball' }).works).toBe(0.9)
    expect(hands(game, 'Fireball').d20.saveDc).toBe(18)
  })

  test('with a headband has a larger pool, and no more in it', () => {
    const offAndOn = ['ilsa unwear headband', 'ilsa wear headband']
    expect(ilsa(HEADBAND)).toMatchObject({ casting: 12, mana: '31/33' })
    expect(ilsa(HEADBAND, ...offAndOn, ...offAndOn, ...offAndOn).mana).toBe('31/33')
    expect(ilsa(HEADBAND, '+1d', ...offAndOn).mana).toBe('31/33')
  })

  test.each([
    ['both', [HEADBAND, ...onIlsa("Fox's Cunning")], { int: 21, casting: 13, mana: '31/33' }],
    [
      'two morale bonuses',
      [...onIlsa('Heroism'), ...onIlsa('Good Hope'), 'tovan cast prayer roll 20'],
      { casting: 14, fortitude: 6 },
    ],
    ['two resistances', ['ilsa wear Cloak of Resistance +1', ...onIlsa('Resistance')], { fortitude: 4 }],
    ['fear', ['ilsa shaken'], { casting: 9, fortitude: 1, initiative: 0 }],
    ['fear and sickness', ['ilsa shaken', 'ilsa sickened'], { casting: 7, fortitude: -1 }],
    ['a usual item', ['ilsa wear Headband of Intellect +2'], { int: 19, mana: '31/33' }],
    ['a plus in a name', ['effect Sword +1 1h on ilsa'], { casting: 11, fortitude: 3 }],
    ['one skill alone', ['effect Calm on ilsa +2 concentration'], { casting: 11, concentration: 12 }],
    ['untyped bonuses', ['effect A on ilsa +1 saves', 'effect B on ilsa +2 saves'], { fortitude: 6 }],
    ['one source twice', ['effect A on ilsa +1 saves', 'effect A on ilsa +2 saves'], { fortitude: 5 }],
    [
      'the best and the worst',
      ['effect A on ilsa +3 luck saves -1 luck saves', 'effect B on ilsa +1 luck fort -2 luck fort'],
      { fortitude: 4 },
    ],
    ['more of an unknown score', ['effect Grace on ilsa +5 dex'], { dex: null, initiative: 4, reflex: null }],
  ])('with %s', (_, lines, figures) => {
    expect(ilsa(...lines)).toMatchObject(figures)
  })

  test('falls when Bear’s Endurance ends, and sleeps from that moment', () => {
    const game = after("tovan cast bear's endurance on ilsa roll 20")
    expect(figuresOf(game, 'Ilsa')).toMatchObject({ hp: '34/34', fortitude: 5, concentration: 12 })
    game.do('ilsa mana 0', 'ilsa damage 28', '+65m')
    expect(figuresOf(game, 'Ilsa')).toMatchObject({ hp: '-4/24', status: 'unconscious', mana: '10/31' })
    expect(game.events.find(({ type }) => type === 'status').at).toBe(8 * 3600 + 5 * 60)
  })

  test('is told that a cast could kill her, by the Con that she has now', () => {
    const death = (...lines) =>
      oddsFor(after('ilsa damage 11 con', ...lines), 'Ilsa', { spell: 'Fireball' }).death
    expect([death() > 0, death('effect Vigour on ilsa +4 con')]).toEqual([true, 0])
  })

  test('sees a bonus that does not count struck through', () => {
    const game = after(HEADBAND, 'effect Cunning on ilsa +4 enhancement int')
    expect(statOf(game.character('Ilsa'), 'int').parts.slice(1)).toEqual([
      [4, 'Cunning (enhancement)', false],
      [2, 'Headband (enhancement)', true],
    ])
  })

  test('hands over an item, which arrives unworn; so does what she leaves behind', () => {
    const game = after(HEADBAND, 'ilsa give headband to tovan')
    expect([game.who('Ilsa').stats.int, game.who('Tovan').stats.int, game.who('Tovan').worn]).toEqual([
      17,
      12,
      [],
    ])
    game.do('tovan wear headband', { type: 'removeCharacter', who: game.character('Tovan').id })
    expect(game.json.setting.stash).toMatchObject([{ name: 'Headband', worn: false }])
  })

  test('has Spell Focus only for its school', () => {
    const game = sampleGame().edit('Ilsa', {
      feats: ['Spell Focus (Evocation)', 'Greater Spell Focus (Evocation)'],
    })
    expect([hands(game, 'Fireball').d20.saveDc, hands(game, 'Web').d20.saveDc]).toEqual([18, 15])
  })
})

test('the Healing domain adds a caster level to healing spells alone', () => {
  const levels = ['Cure Light Wounds', 'Bless'].map((spell) => hands(after(), spell, 'Tovan').casterLevel)
  expect(levels).toEqual([6, 5])
})

test('an alignment’s domain does so for its descriptor, and Knowledge for divinations', () => {
  const game = after().edit('Tovan', { domains: ['Good', 'Knowledge'] })
  const spells = ['Protection from Evil', 'Augury', 'Protection from Chaos']
  expect(spells.map((spell) => hands(game, spell, 'Tovan').casterLevel)).toEqual([6, 6, 5])
})

test('caster level, save DC and failure reach a cast, and so does Spell Penetration', () => {
  const game = after('effect Ley Line on ilsa +2 caster level +1 save dc +20 failure').edit('Ilsa', {
    feats: ['Spell Penetration'],
  })
  expect(hands(game, 'Fireball')).toMatchObject({ casterLevel: 7, d20: { saveDc: 17, penetration: 2 } })
  expect(oddsFor(game, 'Ilsa', { spell: 'Fireball' }).lost).toBeCloseTo(0.2)
})

test('an NPC wears, suffers and recovers like anyone', () => {
  const game = after().import('Name,Class,Int,Fortitude,In party\nLich,Wizard 11,20,3,no')
  game.do('lich wear Cloak of Resistance +2', 'lich sickened 1h', 'lich damage 2 int')
  expect(figuresOf(game, 'Lich')).toMatchObject({ int: 18, fortitude: 3, conditions: ['sickened'] })
  expect(figuresOf(game.do('+2d'), 'Lich')).toMatchObject({ int: 20, fortitude: 5, conditions: [] })
})

describe('armour class', () => {
  const dressed = (...lines) =>
    after()
      .edit('Ilsa', { dex: 14, ac: 12, touch: 12, flatFooted: 10 })
      .do(...lines)

  test.each([
    ['effect A on ilsa +4 armor ac +1 shield ac +2 natural ac', [19, 12, 17]],
    ['effect A on ilsa +1 dodge ac +2 deflection ac', [15, 15, 12]],
    ['effect A on ilsa +4 dex', [14, 14, 10]],
    ['ilsa exhausted', [9, 9, 9]],
    ['ilsa stunned', [8, 8, 8]],
    ['ilsa paralyzed', [5, 5, 5]],
  ])('after “%s” is %j', (line, figures) => {
    const { ac, touch, flatFooted } = figuresOf(dressed(line), 'Ilsa')
    expect([ac, touch, flatFooted]).toEqual(figures)
  })

  test('Mage Armor is added in full, and says so, unless armour is listed as worn', () => {
    const ac = (...lines) => statOf(dressed('ilsa cast mage armor roll 20', ...lines).character('Ilsa'), 'ac')
    expect(ac()).toMatchObject({ value: 16, note: expect.stringContaining('added in full') })
    expect([ac('ilsa wear Leather Armor').value, ac('ilsa wear Leather Armor').note]).toEqual([16, undefined])
  })
})

describe('a Fudge mage', () => {
  const mages = (...lines) =>
    sampleGame()
      .import(sample('fudge-party.csv'))
      .do(...lines)

  test('casts with a bonus to Thaumatology', () => {
    const degree = (...lines) => mages(...lines, 'edric cast web roll 0 save 4').events[0].degree
    expect(degree('edric wear Rod +1 thaumatology') - degree()).toBe(1)
  })

  test('stays up with a bonus to Endurance, which is no larger for it', () => {
    const stays = (save, ...lines) =>
      mages(...lines, `edric cast fireball roll -4 save ${save}`).who('Edric').status === 'ok'
    const least = [-4, -3, -2, -1, 0, 1, 2, 3, 4].find((save) => stays(save))
    const tonic = 'effect Tonic on edric +1 endurance'
    expect([stays(least - 1, tonic), stays(least - 2, tonic)]).toEqual([true, false])
    expect(mages(tonic).who('Edric').fudge).toMatchObject({ endurance: 2, maxEndurance: 2 })
  })

  test('has no level or Con to lose', () => {
    expect(['edric drain 1 level', 'edric damage 2 con'].map((line) => mages().refusal(line))).toEqual([
      'Edric has no levels to lose.',
      'Edric has no Con score.',
    ])
  })

  test('is stopped by a condition', () => {
    expect(mages('edric stunned').refusal('edric cast web')).toContain('Edric is stunned.')
  })
})

test.each([
  ['effect Boon on ilsa +2 morale svaes', '“svaes” is not a stat.'],
  ['effect Boon on ilsa +101 int', 'A modifier'],
  ['effect Boon +2 int', 'needs someone to be on'],
  ['ilsa wear Hat -101 int', 'A modifier'],
  ['ilsa wear Headband of Intellect +200', 'A modifier'],
  ['ilsa wear Hat +2 luck beauty', '“beauty” is not a stat.'],
  ['ilsa not sleepy', 'Name a condition'],
  ['ilsa drain 2 luck', 'Say what is drained'],
  [
    { type: 'addEffect', name: 'Boon', on: ['c1'], modifiers: [{ amount: 1, stat: 'luck' }] },
    '“luck” is not a stat.',
  ],
])('%j gets a sentence, and changes nothing', (act, sentence) => {
  const game = sampleGame()
  const before = game.campaign
  expect(game.refusal(act)).toContain(sentence)
  expect(game.campaign).toBe(before)
})

describe('any modifiers', () => {
  const table = after('add Troll').edit('Ilsa', { dex: 14, ac: 12, touch: 12, flatFooted: 10, will: 4 })
  const all = (game) => ['Ilsa', 'Troll'].map((name) => figuresOf(game, name))
  // Small enough that no order of them kills anyone on the way.
  const mild = anyModifiers.filter((words) => !/-6 \w* ?con/.test(words))
  const effects = fc
    .array(mild, { minLength: 2, maxLength: 4 })
    .map((each) => each.map((words, index) => `effect E${index}x on Ilsa, Troll ${words}`))

  test('give the same figures in any order', async () => {
    const orders = effects.chain((lines) =>
      fc.tuple(fc.constant(lines), fc.shuffledSubarray(lines, { minLength: lines.length })),
    )
    await fc.assert(
      fc.property(orders, ([one, other]) => {
        expect(all(table.copy().do(...other))).toEqual(all(table.copy().do(...one)))
      }),
      { seed: 1, numRuns: 40 },
    )
  })

  test('leave every figure as it was, once they are gone', async () => {
    await fc.assert(
      fc.property(effects, mild, (lines, words) => {
        const game = table.copy().do(...lines, 'ilsa damage 3')
        const before = all(game)
        expect(all(game.do(`effect Passing on Ilsa, Troll ${words}`, 'dismiss Passing'))).toEqual(before)
      }),
      { seed: 2, numRuns: 40 },
    )
  })
})

test('a sheet’s worn item whose name is too long is refused by its name', () => {
  const game = sampleGame()
  const sheet = { worn: [`${'é'.repeat(201)} +1 deflection ac`] }
  expect(game.refusal({ type: 'editCharacter', who: game.character('Ilsa').id, sheet })).toContain(
    'A name is longer than 200 characters.',
  )
})
