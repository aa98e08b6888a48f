import { describe, expect, test } from 'vitest'
import { loadedDice, sampleGame } from '../../testing/game'
import { conditions, creature, hp, preview, stat, SURELY, timersOn, withDice } from '../../testing/spells'

const against = (...foes) => sampleGame().do(...foes.map((foe) => `add ${foe}`))

describe('Ilsa’s Fireball', () => {
  test('before the roll, on two Ogres', () => {
    expect(preview(against('Ogre x2'), 'Ilsa cast Fireball on Ogre 1, Ogre 2').slice(1)).toEqual([
      '5d6 fire, Reflex 16 half, 600 ft.',
      'Ogre 1 and Ogre 2: saves 25%.',
    ])
  })

  test('called for 19, it meets each defence, and one undo restores all', () => {
    const game = against('Ogre x2', 'Fire Giant', 'Frost Giant')
    const before = game.campaign
    game.dice = loadedDice()
    game.do('Ilsa cast Fireball on Ogre 1, Ogre 2, Fire Giant, Frost Giant roll 15 for 19 saved ogre 2')
    expect(['Ogre 1', 'Ogre 2', 'Fire Giant', 'Frost Giant'].map((name) => hp(game, name))).toEqual([
      10, 20, 142, 105,
    ])
    expect(game.said).toContain('Fire Giant is unaffected: immune to fire.')
    expect(game.said).toContain('Frost Giant takes 28 fire damage. (vulnerable to fire')
    expect(game.do('undo').campaign).toEqual(before)
  })

  test('its dice are rolled once for all, and then each saves for itself', () => {
    const game = against('Ogre x2')
    game.dice = loadedDice(15, 16, 1, 2, 3, 4, 5)
    game.do('Ilsa cast Fireball on Ogre 1, Ogre 2 roll 15')
    expect([hp(game, 'Ogre 1'), hp(game, 'Ogre 2')]).toEqual([29 - 15, 29 - 7])
  })

  test.each([
    ['empower', 22],
    ['maximize', 30],
    ['empower, maximize', 37],
  ])('with %s, five 3s come to %i', (feats, amount) => {
    const game = withDice(sampleGame(), 3).do(`Ilsa cast Fireball with ${feats} ${SURELY}`)
    expect(game.said).toContain(`Fireball comes to ${amount}.`)
  })

  test('a called amount is after metamagic', () => {
    const game = against('Ogre').do('Ilsa cast Fireball with empower on Ogre roll 15 for 20 saved none')
    expect(hp(game, 'Ogre')).toBe(9)
  })

  test('a cast that fails has no result', () => {
    expect(hp(against('Ogre').do('Ilsa cast Fireball on Ogre roll 1 save 20 for 20'), 'Ogre')).toBe(29)
  })

  test('one whose save is unknown fails, and the log says that none was rolled', () => {
    const game = against('Bandit hp 30').do('Ilsa cast Fireball on Bandit roll 15 for 19')
    expect(hp(game, 'Bandit')).toBe(11)
    expect(game.said).toContain('no save was rolled')
  })

  test('the save comes first, then resistance, then vulnerability', () => {
    const game = against('Frost Giant').do(`Tovan cast Resist Energy on Frost Giant as fire ${SURELY}`)
    game.do('Ilsa cast Fireball on Frost Giant roll 15 for 31 saved Frost Giant')
    // 15, less 10, and half as much again.
    expect(hp(game, 'Frost Giant')).toBe(133 - 7)
  })

  test.each([
    ['Kit', 30],
    ['none', 10],
  ])('with evasion and “saved %s”, a rogue is left at %i of 30', (saved, left) => {
    const game = sampleGame().import('Name,Class,Level,Con,Max HP\nKit,Rogue,5,10,30')
    expect(hp(game.do(`Ilsa cast Fireball on Kit roll 15 for 20 saved ${saved}`), 'Kit')).toBe(left)
  })
})

describe('an amount is shared', () => {
  test('among missiles, which go round the targets in order', () => {
    const game = against('Ogre x2').do('Ilsa cast Magic Missile on Ogre 1, Ogre 2 roll 15 for 12')
    expect([hp(game, 'Ogre 1'), hp(game, 'Ogre 2')]).toEqual([21, 25])
  })

  test('one target takes every missile', () => {
    expect(hp(withDice(against('Ogre'), 2).do('Ilsa cast Magic Missile on Ogre roll 15'), 'Ogre')).toBe(20)
  })

  test('evenly between fire and divine power', () => {
    const game = against('Fire Giant').do(`Tovan cast Flame Strike on Fire Giant for 20 saved none ${SURELY}`)
    expect(hp(game, 'Fire Giant')).toBe(132)
  })

  test('three to two between hail and cold', () => {
    const game = against('Frost Giant', 'Ogre')
    game.dice = loadedDice()
    game.do(`Ilsa cast Ice Storm on Frost Giant, Ogre for 20 ${SURELY}`)
    expect([hp(game, 'Frost Giant'), hp(game, 'Ogre')]).toEqual([133 - 12, 9])
    expect(game.said).toContain('Ice Storm comes to 20. (3d6 damage and 2d6 cold')
  })
})

describe('cures and inflicts', () => {
  test.each([
    ['Cure Light Wounds', '1d8+5 healing'],
    ['Cure Moderate Wounds', '2d8+6 healing'],
  ])('Tovan’s %s is %s', (spell, words) => {
    expect(preview(sampleGame(), `Tovan cast ${spell}`)[1]).toContain(words)
  })

  test('a cure harms a Wight, and an inflict mends it', () => {
    const game = against('Wight').do('Tovan cast Cure Light Wounds on Wight roll 15 for 9 saved none')
    expect(hp(game, 'Wight')).toBe(17)
    expect(hp(game.do('Tovan cast Inflict Light Wounds on Wight roll 15 for 6'), 'Wight')).toBe(23)
  })

  test('a cure must touch the undead, but not a friend', () => {
    expect(against('Wight').ask('Tovan cast Cure Light Wounds on Wight roll 15').code).toBe('touch')
    expect(sampleGame().ask('Tovan cast Cure Light Wounds on Brann roll 15').kind).toBe('change')
  })

  test('Heal leaves the undead 1 hit point, as Harm does the living', () => {
    const game = against('Wight', 'Ogre')
    game.do(`Tovan cast Heal on Wight saved none ${SURELY}`, `Tovan cast Harm on Ogre saved none ${SURELY}`)
    expect([hp(game, 'Wight'), hp(game, 'Ogre')]).toEqual([1, 1])
  })

  test('no cure mends a construct', () => {
    const game = against('Iron Golem').do(
      'Iron Golem damage 9',
      'Tovan cast Cure Light Wounds on Iron Golem roll 15',
    )
    expect(game.said).toContain('Iron Golem is unaffected: not a living creature.')
  })

  test('Lesser Restoration cures only what channeling did not do', () => {
    const game = sampleGame().do('Ilsa cast Fireball roll 4 save 17', 'Ilsa damage 2 con')
    expect(game.do('Tovan cast Lesser Restoration on Ilsa roll 15 for 4').who('Ilsa').conDamage).toBe(3)
  })

  test('Raise Dead leaves 1 hit point a level, and tells of the level lost', () => {
    const game = sampleGame().do('Brann damage 70', `Tovan cast Raise Dead on Brann ${SURELY}`)
    expect(game.who('Brann')).toMatchObject({ status: 'ok', hp: { current: 5 } })
    expect(game.said).toContain('loses a level')
  })

  test('Vampiric Touch gives its caster what it takes, for an hour', () => {
    const game = against('Ogre').do(`Ilsa cast Vampiric Touch on Ogre for 9 ${SURELY}`)
    expect([hp(game, 'Ogre'), game.who('Ilsa').tempHp, timersOn(game, 'Ogre')]).toEqual([20, 9, []])
    expect(game.do('+1h').who('Ilsa').tempHp).toBe(0)
  })

  test('it takes no more than would kill, and nothing on a miss', () => {
    const touch = (rest) => against('Orc').do(`Ilsa cast Vampiric Touch on Orc ${rest} ${SURELY}`).who('Ilsa')
    expect(touch('for 30').tempHp).toBe(15)
    expect(touch('missed')).toMatchObject({ tempHp: 0, effects: [] })
  })

  test('at 0 hit points a cast costs 1, unless it heals the caster', () => {
    const disabled = () => sampleGame().do('Tovan damage 36')
    expect(hp(disabled().do('Tovan cast Bless roll 15'), 'Tovan')).toBe(-1)
    expect(hp(disabled().do('Tovan cast Cure Light Wounds roll 15 for 6'), 'Tovan')).toBe(6)
  })
})

describe('defences', () => {
  test('Hold Person holds an Orc for 5 rounds, and is nothing to an Ogre', () => {
    const game = against('Orc init -5', 'Ogre').do(
      'fight',
      'Tovan cast Hold Person on Orc, Ogre roll 15 saved none',
    )
    expect(game.said).toContain('Ogre is unaffected: not a humanoid.')
    expect(game.said).toContain('Hold Person on Orc lasts 5 rounds. (paralyzed)')
    while (game.json.encounter.active !== 'Orc') game.do('next')
    expect(game.said).toContain('Will 15 to end it')
    expect(conditions(game.do('+4r'), 'Orc')).toEqual(['paralyzed'])
    expect(conditions(game.do('+1r'), 'Orc')).toEqual([])
  })

  test.each([
    ['Charm Monster', 'Wight', 'not a living creature'],
    ['Confusion', 'Wight', 'immune to mind-affecting effects'],
    ['Confusion', 'Iron Golem', 'immune to magic'],
    ['Confusion', 'Gelatinous Cube', 'immune to mind-affecting effects'],
    ['Confusion', 'Treant', 'immune to mind-affecting effects'],
    ['Confusion', 'Giant Bee', 'immune to mind-affecting effects'],
    ['Hold Monster', 'Small Air Elemental', 'immune to paralysis'],
    ['Hold Monster', 'Wyvern', 'immune to paralysis'],
    ['Sleep', 'Elf', 'immune to sleep'],
    ['Cause Fear', 'Troll', 'more than 5 Hit Dice'],
    ['Cause Fear', 'Sera', 'immune to fear'],
    ['Disrupt Undead', 'Orc', 'not undead'],
  ])('%s spares the %s: %s', (spell, target, why) => {
    const game = (target === 'Sera' ? sampleGame() : against(target)).do(
      `Ilsa cast ${spell} on ${target} ${SURELY}`,
    )
    expect(game.said).toContain(`${target} is unaffected: ${why}.`)
    expect(timersOn(game, target)).toEqual([])
  })

  test('Shield stops Magic Missile, and no other spell', () => {
    const game = against('Ogre Mage').do('Ilsa cast Shield roll 15', 'Ogre Mage cast Magic Missile on Ilsa')
    expect(game.said).toContain('Ilsa is unaffected: immune to force missiles.')
    expect(hp(game.do('Ogre Mage cast Scorching Ray on Ilsa for 9'), 'Ilsa')).toBe(15)
  })

  test('what a ward soaks up is told, for the GM to count', () => {
    const game = sampleGame().do('Tovan cast Protection from Energy on Brann roll 15')
    expect(game.do('Ilsa cast Fireball on Brann roll 15 for 19').said).toContain('Fireball comes to 19.')
    expect(hp(game, 'Brann')).toBe(47)
  })

  test('immunity to magic lets by a spell that allows no resistance', () => {
    expect(
      hp(against('Iron Golem').do(`Ilsa cast Acid Arrow on Iron Golem for 5 ${SURELY}`), 'Iron Golem'),
    ).toBe(124)
  })

  test('Sleep takes the weakest first, up to 4 Hit Dice, and damage wakes them', () => {
    const game = against('Ogre', 'Orc x2').do('Ilsa cast Sleep on Ogre, Orc 1, Orc 2 roll 15 saved none')
    game.do('Orc 2 damage 1')
    expect(['Ogre', 'Orc 1', 'Orc 2'].map((name) => conditions(game, name))).toEqual([[], ['asleep'], []])
  })

  test.each([
    [11, '', 115],
    [12, '', 106],
    [20, 'resisted Vrock', 115],
    [1, 'resisted none', 106],
  ])('against resistance 17, a die of %i and “%s” leave a Vrock at %i', (die, said, left) => {
    const game = withDice(against('Vrock'), die).do(`Ilsa cast Magic Missile on Vrock roll 15 for 9 ${said}`)
    expect(hp(game, 'Vrock')).toBe(left)
  })

  test('one’s own side neither saves against a helpful spell nor resists it', () => {
    const game = sampleGame().edit('Brann', { sr: 40 })
    game.dice = loadedDice()
    expect(timersOn(game.do(`Ilsa cast Enlarge Person on Brann ${SURELY}`), 'Brann')).toEqual([
      'Enlarge Person',
    ])
  })

  test('a touch attack is asked about, and unasked it hits', () => {
    const line = `Ilsa cast Shocking Grasp on Ogre for 9 ${SURELY}`
    expect(against('Ogre').ask(line)).toMatchObject({
      code: 'touch',
      message: expect.stringContaining('touch AC 8'),
    })
    expect(hp(against('Ogre').do(line), 'Ogre')).toBe(20)
    expect(hp(against('Ogre').do(`${line} missed`), 'Ogre')).toBe(29)
  })
})

describe('with no target named', () => {
  test('a helpful spell is on its caster, and a hostile one on nobody', () => {
    const game = sampleGame().do('Ilsa cast Shield roll 15', 'Ilsa cast Sleep roll 15')
    expect(game.said).toContain('Sleep lasts 5 min.')
    expect([timersOn(game, 'Ilsa'), conditions(game, 'Ilsa')]).toEqual([['Shield'], []])
  })

  test('an amount is only reported', () => {
    const game = withDice(sampleGame(), 4).do('Ilsa cast Fireball roll 15')
    expect([game.said.split('\n')[1], hp(game, 'Ilsa')]).toEqual(['Fireball comes to 20. (5d6 fire)', 24])
  })

  test('Bless is on the caster’s side', () => {
    const game = against('Orc', 'Wolf ally').do('fight', 'Tovan cast Bless roll 15')
    expect(['Brann', 'Wolf', 'Orc'].map((name) => timersOn(game, name))).toEqual([['Bless'], ['Bless'], []])
  })

  test.each([
    ['', [4, 8, 5]],
    ['on Ilsa, Ogre', [4, 7, 5]],
  ])('Prayer “%s” gives each its own side’s half', (on, saves) => {
    const game = against('Ogre').do('fight', `Tovan cast Prayer ${on} roll 15`)
    expect(['Ilsa', 'Brann', 'Ogre'].map((name) => stat(game, name, 'fortitude'))).toEqual(saves)
    expect(game.said).toContain('Prayer on Ogre lasts 5 rounds. (−1 attack')
  })
})

describe('timers', () => {
  test('dice are rolled, and concentration runs until it is dismissed', () => {
    const game = withDice(against('Orc'), 3)
    expect(game.do('Tovan cast Cause Fear on Orc roll 15 saved none').said).toContain('lasts 3 rounds')
    expect(game.do('Tovan cast Detect Magic roll 15').said).toContain('lasts until it is dismissed')
  })

  test('Extend doubles a duration, but not what an instantaneous spell leaves', () => {
    expect(sampleGame().do('Ilsa cast Haste with extend roll 15').who('Ilsa').effects[0].secondsLeft).toBe(60)
    const game = against('Troll').do(`Ilsa cast Color Spray with extend on Troll saved none ${SURELY}`)
    expect(game.said).toContain('Color Spray (stunned) lasts 1 round.\n')
  })

  test('a flame in the hand is on its caster, whomever it strikes', () => {
    const game = against('Ogre').do('Oak cast Produce Flame on Ogre roll 15')
    expect([timersOn(game, 'Oak'), timersOn(game, 'Ogre')]).toEqual([['Produce Flame'], []])
  })

  test('a cloud stands, but is on none of those whom it kills', () => {
    const game = against('Orc').do(`Ilsa cast Cloudkill on Orc ${SURELY}`)
    expect(game.said).toContain('Orc dies.\nCloudkill lasts 5 min.')
    expect(timersOn(game, 'Orc')).toEqual([])
  })

  test('one on a foe outlasts the fight', () => {
    const game = against('Orc').do('fight', 'Wren cast Charm Person on Orc saved none roll 15 anyway', 'end')
    expect(game.do('+3h').said).toContain('Charm Person on Orc ends.')
  })
})

describe('Dispel Magic', () => {
  const hasted = () => sampleGame().do('Ilsa cast Haste roll 15')

  test.each([
    [10, ['Haste']],
    [11, []],
  ])('Tovan needs 11 against Ilsa’s Haste: %i leaves %j', (die, left) => {
    expect(preview(hasted(), 'Tovan cast Dispel Magic on Ilsa')).toContain('Ilsa: Haste needs 11 on the die.')
    expect(timersOn(withDice(hasted(), die).do('Tovan cast Dispel Magic on Ilsa roll 15'), 'Ilsa')).toEqual(
      left,
    )
  })

  test('counts at most 10 caster levels', () => {
    const game = withDice(hasted().do('add Ogre Mage'), 5).do('Ogre Mage cast Dispel Magic on Ilsa cl 20')
    expect(game.said).toContain('Haste on Ilsa holds. (dispel check 5 + 10 against 16)')
  })

  test('lifts no curse', () => {
    const game = withDice(sampleGame(), 20).do('Tovan cast Bestow Curse on Ilsa as int saved none')
    expect(game.do('Tovan cast Dispel Magic on Ilsa').who('Ilsa').stats.int).toBe(11)
  })
})

test.each([
  ['Ilsa cast Haste for 3', 'Haste has no amount'],
  ['Ilsa cast Magic Missile on Ogre saved Ogre', 'allows no save'],
  ['Ilsa cast Web on Ogre resisted Ogre', 'allows no spell resistance'],
  ['Ilsa cast Fireball on Ogre saved Brann', 'Brann is not among the targets'],
  ['Tovan cast Resist Energy as gravy', 'is cast as fire, cold'],
  ['Oak cast Summon Nature’s Ally I as Wulf', 'no creature called “Wulf”'],
  ['Ilsa cast level 3 for 9', 'no result to apply'],
])('“%s” is refused before any die', (line, why) => {
  const game = against('Ogre')
  game.dice = loadedDice()
  expect(game.refusal(line)).toContain(why)
  expect(creature(game, 'Ogre').wounds).toBe(0)
})
