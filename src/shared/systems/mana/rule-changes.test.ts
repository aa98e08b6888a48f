import { describe, expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { AUTHORS_MANA_RULES } from './house-rules'
import { metamagicNames, withFeat } from './metamagic'
import { redrafted } from './rule-changes'

const set = (mana) => ({ type: 'setRules', changes: { mana } })

describe('a metamagic feat', () => {
  test.each([
    ['changed in a draft', withFeat(AUTHORS_MANA_RULES, { name: 'extend spell', levels: 2 })],
    ['stored twice', [...AUTHORS_MANA_RULES.metamagic, { name: 'Extend Spell', levels: 2 }]],
    ['stored under its long name', [{ name: 'Extend Spell', levels: 2 }]],
  ])('is one feat when %s', (_, metamagic) => {
    const game = sampleGame().do(set({ metamagic }), 'Ilsa cast Mage Armor with extend roll 20')
    expect(metamagicNames(game.campaign.rules.mana).filter((name) => /extend/i.test(name))).toEqual([
      'Extend',
    ])
    expect(game.who('Ilsa')).toMatchObject({ mana: { current: 31 - 11 }, effects: [{ secondsLeft: 36_000 }] })
  })

  test('cannot be a second Heighten', () => {
    expect(withFeat(AUTHORS_MANA_RULES, { name: 'Heighten Spell', levels: 1 }).kind).toBe('refusal')
  })
})

describe('a renamed class', () => {
  function renaming(...names) {
    let wizard = AUTHORS_MANA_RULES.classes[0]
    for (const name of names) wizard = redrafted(AUTHORS_MANA_RULES, wizard, { ...wizard, name })
    return set({ classes: AUTHORS_MANA_RULES.classes.with(0, wizard) })
  }

  test('keeps its members, with their mana, dice and hit die', () => {
    const game = sampleGame().import('Name,Class\nPip,Mage').do('Ilsa level up roll 8', 'Ilsa mana 10')
    game.do(renaming('Magos', 'Magus'))
    expect(game.who('Pip').sheet.classes).toEqual([{ name: 'Magus', level: 1 }])
    expect(game.who('Ilsa').mana).toEqual({ current: 10, max: 39 })
    expect(game.campaign.rules.mana.classes[0]).toEqual({ ...AUTHORS_MANA_RULES.classes[0], name: 'Magus' })
    expect(game.do('Ilsa level up').who('Ilsa').hp.max).toBe(24 + 5 + 5)
  })

  test('cannot take the name of a member’s other class', () => {
    expect(sampleGame().do('Ilsa level up Fighter').refusal(renaming('Fighter'))).toBe(
      'Ilsa already has another class called Fighter.',
    )
  })
})
