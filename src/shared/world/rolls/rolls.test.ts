import { describe, expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { replay } from '../../testing/replay'
import { foresee } from '../../features/previews/foresee'
import { parseLine } from '../../features/quick-entry/parse'
import { answered } from '../../kernel/question'
import { Game, loadedDice, sample, sampleGame } from '../../testing/game'

const party = sampleGame()

/** Plays a line on which exactly these dice fall. */
function rolling(faces, line, before = party) {
  const game = before.copy()
  game.dice = loadedDice(...faces)
  game.do(line)
  expect(() => game.dice(), 'Some dice were left over.').toThrow()
  return game
}

describe('a bare roll', () => {
  test.each([
    ['roll 2d6+3', [4, 2], '2d6+3 rolled 9. ([4, 2] + 3)'],
    ['roll 2d6 + 1d4 - 1', [4, 2, 3], '2d6 + 1d4 - 1 rolled 8. ([4, 2, 3] − 1)'],
    ['roll d%', [100], 'd% rolled 100. ([100])'],
    ['roll 4dF', [1, 1, 2, 3], '4dF rolled −1. ([−1, −1, 0, 1])'],
    ['roll 1d4-3', [1], '1d4-3 rolled −2. ([1] − 3)'],
    ['roll 8+5', [], '8+5 rolled 13.'],
  ])('“%s” is logged with its faces, and changes nothing', (line, faces, said) => {
    const game = rolling(faces, line)
    expect(game.said).toBe(said)
    expect(game.campaign).toEqual(party.campaign)
  })

  test('a thousand dice make a short line', () => {
    expect(party.copy().do('roll 1000d1').said).toMatch(/^1000d1 rolled 1000\. \(\[(1, ){39}961 more\]\)$/)
  })

  test.each([
    ['roll', 'Expected dice, such as 2d6+3, d% or 4dF next.'],
    ['roll 2x6', 'Expected dice, such as 2d6+3, d% or 4dF, not “2x6”.'],
    ...[
      'roll 1001d6',
      'roll 600d6-401d4',
      'roll d1001',
      'roll d0',
      'roll 0d6',
      'ilsa damage 1001d6',
      '+1001d6r',
    ]
      .concat(`roll ${'9'.repeat(400)}d6`)
      .map((line) => [line, 'A roll is 1 to 1000 dice, of 1 to 1000 sides.']),
    [`roll d6+${'9'.repeat(400)}`, 'A roll adds or takes away at most 1000000.'],
    [`roll d6${'+1'.repeat(100)}`, 'A roll is written in at most 200 characters.'],
  ])('refusal %# comes before any die is thrown', (line, why) => {
    const game = party.copy()
    game.dice = loadedDice()
    expect(game.refusal(line)).toBe(why)
  })
})

describe('a saving throw', () => {
  const ogres = sampleGame().do('add Ogre x2')

  test('Ilsa’s Fortitude +3 needs a 13 against DC 16', () => {
    expect(rolling([13], 'ilsa save fort 16').said).toBe(
      'Ilsa makes a Fortitude save against DC 16. (13 + 3 = 16 · Fortitude 3 on the sheet)',
    )
    expect(rolling([], 'ilsa save fortitude dc 16 roll 12').said).toContain('Ilsa fails')
  })

  test('conditions and modifiers count, and are named', () => {
    const cursed = sampleGame().do('ilsa shaken', 'effect Luck on ilsa +1 luck saves')
    const { said } = rolling([13], 'ilsa save fortitude 16', cursed)
    expect(said).toMatch(/Ilsa fails.*13 \+ 2 = 15.*− 2 shaken.*\+ 1 Luck/)
  })

  test('each of several rolls a die, and a natural 1 or 20 decides', () => {
    expect(rolling([20, 19], 'ogres save reflex 40', ogres).said).toMatch(
      /Ogre 1 makes.*natural 20.*\nOgre 2 fails/,
    )
    expect(rolling([1, 2], 'ogres save fortitude 2', ogres).said).toMatch(
      /Ogre 1 fails.*natural 1.*\nOgre 2 makes/,
    )
  })

  test('with no DC it only rolls', () => {
    expect(rolling([9], 'ogre 1 save fortitude', ogres).said).toContain('Ogre 1’s Fortitude save is 15.')
  })

  test('a blank on the sheet is not taken for 0, but a called total or a natural 20 needs none', () => {
    const plain = sampleGame().do('add Thug plain')
    expect(rolling([17], 'thug save reflex 16', plain).said).toBe(
      'Thug’s Reflex is not known: add it to the 17 on the die. (DC 16)',
    )
    expect(rolling([], 'thug save reflex 16 total 16', plain).said).toContain('Thug makes')
    expect(rolling([], 'thug save reflex 16 total 15', plain).said).toContain('Thug fails')
    expect(rolling([20], 'thug save reflex 30', plain).said).toContain('Thug makes')
  })

  test.each([
    ['ilsa save luck 16', 'Expected fortitude, reflex or will.'],
    ['ilsa save will 16 roll 21', 'from 1 to 20, not 21'],
    ['ilsa save will 16 roll 2 total 9', 'Give the roll or the total, not both.'],
    ['all save will 16 roll 2', 'A real die is for one person at a time.'],
  ])('“%s” is refused', (line, why) => {
    expect(party.copy().refusal(line)).toContain(why)
  })
})

describe('dice in place of an amount', () => {
  test('one roll serves everyone, and is logged once', () => {
    const game = rolling([4, 2], 'ilsa, brann damage 2d6+3 half')
    const lost = (name) => game.who(name).hp.max - game.who(name).hp.current
    expect([lost('Ilsa'), lost('Brann')]).toEqual([4, 4])
    expect(game.said.match(/2d6\+3 rolled 9/g)).toHaveLength(1)
  })

  test.each([
    ['ilsa damage 8+5', [], 11],
    ['ilsa damage 10-1d6', [4], 18],
    ['ilsa damage 1d4-3', [1], 23],
  ])('“%s” leaves the right hit points of 24', (line, faces, hp) => {
    expect(rolling(faces, line).who('Ilsa').hp.current).toBe(hp)
  })

  test.each([
    ['ilsa mana -1d6', [4], 27],
    ['ilsa mana -1d6+2', [4], 25],
    ['ilsa mana -8+5', [], 18],
    ['ilsa mana 2d6', [4, 1], 5],
  ])('in “%s”, a sign in front covers the whole', (line, faces, mana) => {
    expect(rolling(faces, line).mana('Ilsa')).toBe(mana)
  })

  test('a mage finds components, and “100d” is still money', () => {
    const mages = new Game().import(sample('fudge-party.csv'))
    const components = (faces, line) => rolling(faces, line, mages).character('Edric').magic.components
    expect([components([7, 9], 'edric components +2d20'), components([], 'edric components +100d')]).toEqual([
      516, 600,
    ])
  })

  test('a spell’s amount, and the damage that distracts its caster', () => {
    const ogre = sampleGame().do('add Ogre')
    const burnt = rolling([3, 4], 'ilsa cast fireball on ogre roll 15 for 2d6 saved none', ogre)
    expect(Object.values(burnt.campaign.foes)[0].wounds).toBe(7)
    expect(rolling([], 'ilsa cast fireball hurt 8+5 concentration 15').said).toContain('against 26')
  })

  test('a wand is found with some charges', () => {
    expect(rolling([12], 'ilsa wand magic missile 1d20+10').who('Ilsa').charges[0].left).toBe(22)
  })
})

describe('dice in place of a duration', () => {
  test.each([
    ['+2d6 hours', [1, 2], 3 * 3600],
    ['+1d4r', [3], 18],
    ['+1d4rounds', [3], 18],
    ['+d4+1 rounds', [3], 24],
    ['+1d4x10 minutes', [3], 1800],
    ['+1d4h', [], 28 * 3600],
    ['+1d6m', [], 24 * 3600 + 360],
    ['rest 2d4 hours', [4, 3], 7 * 3600],
    ['rest 8h after 1d6 hours', [2], 2 * 3600],
    ['pass 1d4 days', [2], 48 * 3600],
    ['ilsa cast light roll 15 taking 1d6 minutes', [5], 300],
  ])('“%s” moves the clock', (line, faces, seconds) => {
    expect(rolling(faces, line).campaign.clock - party.campaign.clock).toBe(seconds)
  })

  test.each(['effect Stun 1d4r', 'effect Stun 1d4 rounds on ilsa -2 ac', 'ilsa shaken 1d4 rounds hidden'])(
    '“%s” lasts as long as the die says',
    (line) => {
      const { campaign, said } = rolling([3], line)
      const [{ name, endsAt }] = Object.values(campaign.effects)
      expect([name, endsAt - campaign.clock]).toEqual([expect.stringMatching(/^(stun|shaken)$/i), 18])
      expect(said).toMatch(/1d4(r| rounds) rolled 3 rounds/)
    },
  )

  test('an alarm', () => {
    const { campaign } = rolling([5], 'alarm Patrol in d6 hours stop')
    expect(Object.values(campaign.alarms)).toMatchObject([{ name: 'Patrol', at: campaign.clock + 5 * 3600 }])
  })

  test('in a fight, rolled rounds are turns', () => {
    expect(rolling([2], '+1d4r', sampleGame().do('fight')).campaign.fight.round).toBe(3)
  })

  test('dice with a remainder are refused, and not taken for days', () => {
    expect(party.copy().refusal('+1d4 hours 30m')).toBe('“30m” makes no sense there.')
  })
})

describe('the dice of an act', () => {
  const read = ({ campaign }, line) => parseLine(campaign, line).result

  test('are thrown the same when it is played again', () => {
    const game = party.copy().do('roll 3d6', 'all save fortitude 12', 'ilsa damage 2d6', '+1d6 hours')
    const { campaign, outcomes } = replay(
      party.campaign,
      game.history.map(({ script }) => script),
    )
    expect(campaign).toEqual(game.campaign)
    expect(outcomes.map(({ events }) => events)).toEqual(game.history.map(({ events }) => events))
  })

  test('stand over a question', () => {
    const fight = sampleGame().do('fight')
    const command = read(fight, '+1d6 hours')
    const question = apply(fight.campaign, command, loadedDice(4))
    const { campaign } = apply(
      fight.campaign,
      answered(command, question, question.choices[0].answer),
      loadedDice(),
    )
    // Ending the fight finishes its round.
    expect(campaign.clock - fight.campaign.clock).toBe(6 + 4 * 3600)
  })

  test.each([
    'roll d20',
    'ilsa save fortitude 12',
    'ilsa damage 2d6',
    '+1d6 hours',
    'ilsa cast fireball hurt 2d6',
  ])('are not foretold by the preview of “%s”', (line) => {
    const { lines, after } = foresee(party.campaign, read(party, line))
    expect([lines.map(({ text }) => text), after]).toEqual([['The dice will decide.'], undefined])
  })
})

describe('a called total will do', () => {
  test('for deciphering Fly, at DC 18', () => {
    const after = (total) => rolling([], `ilsa copy fly total ${total}`).do('pass 1d').said
    expect([after(18), after(17)]).toEqual([
      expect.stringContaining('Ilsa makes sense of Fly'),
      expect.stringContaining('Ilsa cannot make sense of Fly'),
    ])
  })

  test('and fear counts against a die for it', () => {
    const shaken = sampleGame().do('ilsa shaken')
    expect(rolling([7], 'ilsa copy fly', shaken).do('pass 1d').said).toContain('7 + 9 against 18')
  })

  test('for Concentration on a defensive Fireball, at DC 18', () => {
    const cast = (total) =>
      rolling([], `ilsa cast fireball defensively concentration total ${total} roll 15 for 9`)
    const isLost = (total) => cast(total).events.some(({ type }) => type === 'spellLost')
    expect([isLost(18), isLost(17)]).toEqual([false, true])
  })

  test('for a mage’s endurance check, at +2', () => {
    const mages = new Game().import(sample('fudge-party.csv'))
    expect(rolling([], 'edric cast sleep roll 0 save total 0', mages).said).toContain('dice −2 + 2 = 0')
    expect(mages.refusal('edric cast sleep roll 0 save total 7')).toBe('At +2, the total runs from −2 to 6.')
  })

  test('for taking up a broken sitting', () => {
    const broken = sampleGame().do('ilsa gem Ruby 100gp', 'ilsa store ruby 5', '+1h', 'ilsa stop')
    const sits = (total) =>
      rolling([], `ilsa store ruby 2 total ${total}`, broken).character('Ilsa').task !== null
    expect([sits(25), sits(24)]).toEqual([true, false])
  })
})
