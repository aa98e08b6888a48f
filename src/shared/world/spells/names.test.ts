import { describe, expect, test } from 'vitest'
import { sample, sampleGame } from '../../testing/game'
import { findSpell, shippedSpell } from './catalogue'
import { FAMOUS_NAMES } from './wizards'

describe('a wizard’s name before a spell', () => {
  test.each([
    ['Melf’s Acid Arrow', 'Acid Arrow'],
    ['melfs acid arrow', 'Acid Arrow'],
    ["Mordenkainen's Sword", "Mage's Sword"],
    ["Leomund's Trap", 'Phantom Trap'],
    ["Ilsa's Fireball", undefined],
    ["Ilsa's Acid Arrow", undefined],
    ["Brann's Sword", undefined],
  ])('%s finds %s', (typed, name) => {
    expect(findSpell({ spells: {} }, typed)?.name).toBe(name)
  })

  test('is known only for spells that are shipped', () => {
    expect([...FAMOUS_NAMES.keys()].filter((name) => !shippedSpell(name))).toEqual([])
  })

  test.each(["cast melf's acid", 'cast melf', "melf's acid arrow", 'melfs'])(
    'is read in “Ilsa %s”',
    (words) => {
      const game = sampleGame().do('Ilsa set spells Acid Arrow')
      expect(game.do(`Ilsa ${words} roll 20`).said).toContain('Ilsa casts Acid Arrow')
    },
  )

  test('stays in the book if it is her own', () => {
    const game = sampleGame().do("Ilsa set spells Ilsa's Fireball; Melf's Acid Arrow")
    expect(game.who('Ilsa').sheet.spells).toEqual(["Ilsa's Fireball", 'Acid Arrow'])
    expect(game.do("Ilsa cast melf's acid arrow roll 20").said).toContain('Ilsa casts Acid Arrow')
  })
})

describe('renaming a spell', () => {
  const facts = {
    school: 'Necromancy',
    levels: { wizard: 1 },
    domains: [],
    duration: '1 hour/level',
    save: '',
  }
  const save = (name, formerly) => ({ type: 'saveSpell', spell: { ...facts, name }, formerly })
  const table = () => sampleGame().import(sample('fudge-party.csv')).do(save('Hexx'))

  test('leaves the campaign as if it had always had the name', () => {
    const play = (name) =>
      sampleGame()
        .import(sample('fudge-party.csv'))
        .import('Name,Class\nPip,Wizard\nNib,Wizard')
        .do(save(name), { type: 'assignArt', spells: [name], art: 3 })
        .do(`Pip learn ${name}`, `Pip cast ${name} on Oak roll 20`, `Nib copy ${name} roll 1`, '+1d')
        .do(`Ilsa copy ${name} roll 20`, `Edric buy ${name}`, `Edric cast ${name} on Oak roll 4`)
        .do(`Edric study ${name}`, `Maud cast ${name} ritual later roll 0`)
    const game = play('Hexx').do(save('Curse of Ages', 'Hexx'))
    expect(game.said).toBe('The spell Hexx is renamed Curse of Ages.')
    expect(game.campaign).toEqual(play('Curse of Ages').campaign)
  })

  test('can change just its capitals, or mend a name that was only in a book', () => {
    const game = table().do(
      'Ilsa set spells hexx; Frostwip',
      save('HEXX', 'Hexx'),
      save('Frostwhip', 'Frostwip'),
    )
    expect(game.who('Ilsa').sheet.spells).toEqual(['HEXX', 'Frostwhip'])
  })

  test.each([
    [save('fireball', 'Hexx'), 'There is already a spell called Fireball. Click it to edit it.'],
    [save('Big Bang', 'Fireball'), 'Fireball is from the SRD, and keeps its name.'],
  ])('never takes an SRD spell’s name, or changes one', (order, why) => {
    expect(table().refusal(order)).toBe(why)
  })
})
