import { describe, expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { worthOf } from './items'

const item = (game, name) => Object.values(game.campaign.items).find((one) => one.name === name)

describe('gems', () => {
  test('a 109 gp gem holds 10', () => {
    expect(sampleGame().do('Oak gem Old Jade 109gp').who('Oak').gems).toEqual([
      { name: 'Old Jade', stored: 0, capacity: 10 },
    ])
  })

  test('20 hours fill a 100 gp gem, which is then worthless', () => {
    const game = sampleGame().do('Ilsa store Ruby', '+19h')
    expect([item(game, 'Ruby').stored, game.who('Ilsa').activity]).toEqual([9, 'heavy'])
    game.do('+1h')
    expect(item(game, 'Ruby')).toMatchObject({ stored: 10, value: 100, broken: null })
    expect([worthOf(item(game, 'Ruby')), game.mana('Ilsa'), game.who('Ilsa').activity]).toEqual([
      0,
      30,
      'light',
    ])
  })

  test('a gem that has been drawn empty stays worthless', () => {
    const game = sampleGame().do('Ilsa mana 0', 'Ilsa draw Opal')
    expect(item(game, 'Opal')).toMatchObject({ stored: 0, value: 60 })
    expect([worthOf(item(game, 'Opal')), worthOf(item(game, 'Ruby'))]).toEqual([0, 100])
  })

  test('a sitting ends at the amount asked for', () => {
    expect(item(sampleGame().do('Ilsa store Ruby 3', '+1d'), 'Ruby')).toMatchObject({
      stored: 3,
      broken: null,
    })
  })

  test('24 hours is the limit, and breaks a sitting only if more was to come', () => {
    const after = (gp) => item(sampleGame().do(`Ilsa gem Pearl ${gp}gp`, 'Ilsa store Pearl', '+2d'), 'Pearl')
    expect(after(120)).toMatchObject({ stored: 12, broken: null })
    expect(after(130)).toMatchObject({ stored: 12, broken: 'the 24-hour limit' })
  })

  test.each([
    ['Ilsa cast Shield roll 9', 'a cast'],
    ['Ilsa sleep', 'another activity'],
    ['Ilsa light', 'another activity'],
    ['Ilsa damage 25', 'collapse'],
    ['Ilsa give Ruby to Wren', 'parting with the gem'],
    ['Ilsa stop', 'choice'],
  ])('“%s” breaks the sitting, and the part point is lost', (line, why) => {
    const game = sampleGame().do('Ilsa store Ruby', '+5h', line, '+5h')
    expect(item(game, 'Ruby')).toMatchObject({ stored: 2, broken: why })
  })

  test('resuming at Concentration +10 works on 15; after a failure, not for 24 hours', () => {
    const game = sampleGame().do('Ilsa store Ruby', '+5h', 'Ilsa stop')
    expect(item(game.copy().do('Ilsa store Ruby roll 15', '+16h'), 'Ruby').stored).toBe(10)
    game.do('Ilsa store Ruby roll 14', '+23h')
    expect(game.refusal('Ilsa store Ruby roll 20')).toBe('Ruby cannot be tried again for 1 h.')
    expect(item(game.do('+1h', 'Ilsa store Ruby roll 20', '+2h'), 'Ruby').stored).toBe(3)
  })

  test('Store Mana needs the feat, another metamagic feat and arcane casting', () => {
    const game = sampleGame().do('Wren gem Jet 50gp', 'Tovan gem Onyx 50gp')
    expect(game.refusal('Wren store Jet')).toContain('does not have the Store Mana feat')
    expect(game.do('Wren set feats Store Mana').refusal('Wren store Jet')).toContain(
      'one other metamagic feat',
    )
    expect(game.do('Tovan set feats Store Mana; Still Spell').refusal('Tovan store Onyx')).toContain(
      'Only arcane',
    )
  })

  test('a gem pays first, and counts as mana used', () => {
    const game = sampleGame().do('Ilsa cast Fireball from Opal roll 4 save 17')
    expect([item(game, 'Opal').stored, game.mana('Ilsa'), game.events[0].channeling.dc]).toEqual([0, 26, 21])
  })

  test('several gems pay in the order named', () => {
    const game = sampleGame().do('Ilsa store Ruby', '+1d', 'Ilsa cast Fireball from Opal, Ruby roll 9')
    expect([item(game, 'Opal').stored, item(game, 'Ruby').stored, game.mana('Ilsa')]).toEqual([0, 5, 31])
  })

  test('any arcane caster draws, up to the maximum; a divine one cannot', () => {
    const game = sampleGame().do('Ilsa mana 27', 'Ilsa draw Opal', 'Ilsa give Opal to Tovan')
    expect([game.mana('Ilsa'), item(game, 'Opal').stored]).toEqual([31, 2])
    expect(game.refusal('Tovan draw Opal')).toContain('Only arcane casters')
    expect(
      game.do('Tovan give Opal to stash', 'stash give Opal to Wren', 'Wren draw Opal 1').mana('Wren'),
    ).toBe(1)
  })

  test('capacity is for life, unless the house says otherwise', () => {
    const game = sampleGame().do('Ilsa mana 0', 'Ilsa draw Opal')
    expect(game.refusal('Ilsa store Opal')).toContain('drawn points cannot be put back')
    expect(item(game.do('rule gems refill', 'Ilsa store Opal', '+1d'), 'Opal').stored).toBe(6)
  })

  test('items are renamed and dropped, and pass to the stash when their holder leaves', () => {
    const game = sampleGame().do('Ilsa rename Ruby to Heart of Fire', 'Ilsa drop Opal')
    game.do({ type: 'removeCharacter', who: game.character('Ilsa').id })
    expect(Object.values(game.campaign.items)).toMatchObject([
      { name: 'Heart of Fire', holder: null },
      { name: 'Ring', holder: null },
    ])
  })
})

describe('spell adders', () => {
  const uses = (game, name) => game.who(name).adders[0].usesLeft

  test('each use comes back after 24 hours, and stays with the item', () => {
    const game = sampleGame().do(
      'to 10:00',
      'Ilsa cast Web from Ring roll 9',
      'to 16:00',
      'Ilsa cast Web from Ring roll 1 save 20',
    )
    expect(game.mana('Ilsa')).toBe(31)
    expect(game.refusal('Ilsa cast Web from Ring')).toBe('Ring has no use left. One comes back in 18 h.')
    game.do('Ilsa give Ring to Tovan')
    expect(['to 09:59', 'to 10:00', 'to 16:00'].map((line) => uses(game.do(line), 'Tovan'))).toEqual([
      0, 1, 2,
    ])
  })

  test('the channeling DC is 10, or 10 + the usual cost; the damage is the same', () => {
    const failed = (game, save) =>
      game.do(`Ilsa cast Fireball with empower from Ring roll 1 save ${save}`).who('Ilsa').conDamage
    expect([failed(sampleGame(), 7), failed(sampleGame(), 6)]).toEqual([0, 5])
    expect(failed(sampleGame().do('rule adders cost'), 19)).toBe(5)
  })
})
