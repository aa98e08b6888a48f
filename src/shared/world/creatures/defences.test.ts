import { describe, expect, it } from 'vitest'
import { readDefences, typeOf } from './defences'

const read = (text: string) => readDefences('', text)
const immunities = (kind: string, text = '') => [...readDefences(kind, text).immune].sort().join(', ')

describe('a creature’s type', () => {
  it.each([
    ['Large Giant (Fire)', 'giant'],
    ['Large Monstrous Humanoid', 'monstrous humanoid'],
    ['Large Outsider (Augmented Magical Beast)', 'outsider'],
    ['giant vermin', 'vermin'],
    ['Dragonne', undefined],
  ])('of %s is %s', (kind, type) => {
    expect(typeOf(kind)).toBe(type)
  })

  it.each([
    ['Medium Humanoid (Elf)', 'sleep'],
    ['Small Vermin', 'fear, mind-affecting'],
    ['Huge Dragon (Fire)', 'fire, paralysis, sleep'],
    ['Small Elemental (Air)', 'paralysis, poison, sleep, stunning'],
    ['Huge Plant', 'fear, mind-affecting, paralysis, poison, sleep, stunning'],
    [
      'Medium Undead',
      'ability damage, death, disease, energy drain, fatigue, fear, fortitude, mind-affecting, nonlethal, paralysis, poison, sleep, stunning',
    ],
  ])('makes a %s immune to %s', (kind, immune) => {
    expect(immunities(kind)).toBe(immune)
  })

  it('brings a vulnerability, unless the creature is immune', () => {
    expect(readDefences('Large Giant (Cold)', '').vulnerable).toEqual(new Set(['fire']))
    expect(readDefences('Huge Undead (Fire)', 'immunity to cold').vulnerable).toEqual(new Set())
  })
})

describe('defences in words', () => {
  it.each([
    ['immunity to fire, sleep, and paralysis', 'fire, paralysis, sleep'],
    ['immunity to fire, cold, charm, sleep, and fear', 'cold, fear, fire, sleep'],
    ['immunity to electricity and petrification, magic circle against evil', 'electricity, petrification'],
    ['immunity to cold, poison use, resistance to fire 10', 'cold'],
    ['immunity to fire, vulnerability to cold', 'fire'],
    ['immunity to magic, low-light vision', 'magic'],
    ['immunity to energy drain, and ability damage', 'ability damage, energy drain'],
    ['immune to magic missile', ''],
    ['immune to weapon damage, damage reduction 10/magic', ''],
    ['Immune: fire cold resist acid 5', 'cold, fire'],
    ['fire immunity, cold vulnerability', 'fire'],
    ['immune lightning\nfear', 'electricity'],
    ['vermin traits', 'fear, mind-affecting'],
    ['half-elf', 'sleep'],
    ['turn undead, favored enemy elf, breathes fire', ''],
  ])('“%s” is immunity to “%s”', (text, immune) => {
    expect(immunities('', text)).toBe(immune)
  })

  it.each([
    ['resistance to acid 10, cold 5, and fire 20, spell resistance 18', { acid: 10, cold: 5, fire: 20 }],
    ['resist fire 20; resistance to fire (10)', { fire: 20 }],
    ['fire resistance 10, cold resistance 5', { fire: 10, cold: 5 }],
    ['resist cold and fire 5', { cold: 5, fire: 5 }],
    ['resist 10 acid', { acid: 10 }],
    ['+2 turn resistance, resistance to charm', {}],
  ])('“%s” resists %o', (text, resist) => {
    expect(read(text).resist).toEqual(resist)
  })

  it.each([
    ['Damage reduction 15/cold iron and good, scent', '15/cold iron and good'],
    ['Damage reduction 5/-, scent', '5/-'],
    ['DR 5/silver and evasion', '5/silver'],
    ['dr 5/magic; dr 10/adamantine', '10/adamantine'],
  ])('“%s” is reduction %s', (text, reduction) => {
    expect(read(text).reduction).toBe(reduction)
  })

  it.each([
    ['immunity to cold, regeneration 5 (fire, acid), scent', ['fire', 'acid']],
    ['immune cold; regen 5 except fire', ['fire']],
    ['immune cold; regeneration 5 (cold iron)', []],
    ['regeneration 5, immune cold', []],
  ])('“%s” regenerates all but %o', (text, except) => {
    expect(read(text).regeneration).toEqual({ points: 5, except })
    expect(immunities('', text)).toBe('cold')
  })

  it('reads a line as a GM would type it', () => {
    expect(read('resist fire 10; immune cold; evasion; elf; smells odd')).toStrictEqual({
      immune: new Set(['cold', 'sleep']),
      resist: { fire: 10 },
      vulnerable: new Set(),
      evasion: 'plain',
      fastHealing: 0,
    })
    expect(read('evasion, improved evasion, fast healing 3, vulnerable sonic')).toMatchObject({
      evasion: 'improved',
      fastHealing: 3,
      vulnerable: new Set(['sonic']),
    })
  })
})
