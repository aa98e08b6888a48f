import { describe, expect, it } from 'vitest'
import { advancesOf, spellLevelsGained } from './prestige'

describe('prestige classes', () => {
  it.each([
    ['Mystic Theurge', 4, 4, ['arcane', 'divine']],
    ['eldritch  knight', 1, 0, ['arcane']],
    ['Eldritch Knight', 10, 9, ['arcane']],
    ['Archmage', 5, 5, ['arcane']],
    ['Hierophant', 3, 3, ['divine']],
    ['Loremaster', 2, 2, ['any']],
    ['Assassin', 6, 0, []],
    ['Dragon Disciple', 6, 0, []],
    ['Wizard', 5, undefined, []],
    ['Spellwright', 2, undefined, []],
  ])('%s %i adds %s levels of spellcasting', (name, level, gained, advanced) => {
    expect(spellLevelsGained(name, level)).toBe(gained)
    expect(advancesOf(name)).toEqual(advanced)
  })
})
