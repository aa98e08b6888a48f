import { describe, expect, it } from 'vitest'
import { USUAL_WORN_NAMES, usualWorn } from './usual-worn'

const written = (name: string, plus?: number) =>
  usualWorn(name, plus)
    ?.map(({ amount, type, stat }) => [amount, type, stat].filter(Boolean).join(' '))
    .join(', ')

describe('the usual worn items', () => {
  it.each([
    ['Headband of Intellect', 2, '2 enhancement int'],
    ['CLOAK OF RESISTANCE', 1, '1 resistance saves'],
    ['ring of protection', 3, '3 deflection ac'],
    ['Amulet of Natural Armour', 2, '2 natural ac'],
    ['Bracer’s of Armour', 4, '4 armor ac'],
    ['Luckstone', undefined, '1 luck saves, 1 luck checks, 1 luck skills'],
    ['Robe of the Archmagi', undefined, '5 armor ac, 4 resistance saves, 18 sr'],
    ['Ioun stone, dusty rose prism', undefined, '1 insight ac'],
    ['Ioun Stone (orange)', undefined, '1 caster level'],
    ['Pink Ioun Stone', undefined, '2 enhancement con'],
    ['Pink and Green Ioun Stone', undefined, '2 enhancement cha'],
    ['Gauntlets of Ogre Power', 2, '2 enhancement str'],
    ['Chain Shirt', undefined, '4 armor ac, 20 failure'],
    ['full plate armour', 2, '10 armor ac, 35 failure'],
    ['half plate', undefined, '7 armor ac, 40 failure'],
    ['leather', 1, '3 armor ac, 10 failure'],
    ['Shield, heavy steel', 1, '3 shield ac, 15 failure'],
  ])('%s with plus %s gives %s', (name, plus, modifiers) => {
    expect(written(name, plus)).toBe(modifiers)
  })

  it('gives nothing for an item that needs a plus and has none', () => {
    expect(usualWorn('Cloak of Resistance', undefined)).toBeUndefined()
  })

  it.each(['Headband', 'Ioun Stone', 'Armor', 'constructor', ''])('does not guess at “%s”', (name) => {
    expect(usualWorn(name, 2)).toBeUndefined()
  })

  it('knows every name that it offers', () => {
    expect(USUAL_WORN_NAMES).toContain('Periapt of Wisdom')
    expect(USUAL_WORN_NAMES.filter((name) => !usualWorn(name, 2))).toEqual([])
  })
})
