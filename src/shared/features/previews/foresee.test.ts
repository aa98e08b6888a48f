import { describe, expect, test } from 'vitest'
import { Game, sample, sampleGame } from '../../testing/game'
import { parseLine } from '../quick-entry/parse'
import { foresee } from './foresee'

const fudgeGame = () => new Game().import(sample('fudge-party.csv'))
const fighting = () => sampleGame().do('all init 5', 'Brann init 20', 'Ilsa init 10', 'fight')
const preview = (game, line) => foresee(game.campaign, parseLine(game.campaign, line).result)
const texts = ({ lines }) => lines.map(({ text }) => text)

/** The words of a preview that does not claim to know the campaign afterwards. */
function unsettled(game, line) {
  const sight = preview(game, line)
  expect(sight.after).toBeUndefined()
  expect(sight.lines.flatMap(({ detail, faces }) => detail ?? faces ?? [])).toEqual([])
  return texts(sight)
}

describe('what needs no dice', () => {
  test('an advance shows what falls due, each at its time, and the campaign afterwards', () => {
    const game = sampleGame().do('effect Torch 1h')
    const { lines, after } = preview(game, '+2h')
    expect(lines.find(({ type }) => type === 'effectEnded')).toMatchObject({ at: 9 * 3600 })
    const later = new Game(after)
    expect([later.time, later.mana('Wren'), later.mana('Tovan')]).toEqual(['10:00:00', 10, 50])
  })

  test('looking changes nothing, and doing it gives what was shown', () => {
    const game = sampleGame()
    const untouched = structuredClone(game.campaign)
    const { after } = preview(game, 'rest')
    expect(game.campaign).toEqual(untouched)
    expect(game.do('rest').campaign).toEqual(after)
  })

  test('a cast with both dice typed is told in full', () => {
    const sight = preview(sampleGame(), 'Ilsa cast Fireball roll 4 save 17')
    expect(texts(sight)).toContain('Ilsa takes 3 Con damage.')
    expect(new Game(sight.after).mana('Ilsa')).toBe(20)
  })
})

describe('what hangs on dice is left unsaid', () => {
  test('whether the dying bleed or stabilise', () => {
    expect(unsettled(fighting().do('Ilsa damage 33'), 'next')).toEqual(['The dice will decide.'])
  })

  test.each(['Ilsa level up', 'Ilsa copy Fly'])('how “%s” turns out', (line) => {
    expect(unsettled(sampleGame(), line)).toEqual(['The dice will decide.'])
  })

  test('whether a broken sitting resumes', () => {
    const game = sampleGame().do('Ilsa store Ruby', '+5h', 'Ilsa stop')
    expect(unsettled(game, 'Ilsa store Ruby')).toEqual(['The dice will decide.'])
  })
})

describe('a cast shows its price and its odds', () => {
  test.each([
    ['Fireball', 'Fireball: 11 mana, DC 16; 80% works, 17% Con damage.'],
    ['Fireball with empower', 'Fireball: 22 mana, DC 22; 50% works, 47.5% Con damage.'],
    ['level 3', 'a level 3 spell: 11 mana, DC 16; 80% works, 17% Con damage.'],
    // 4 faces in 20 fail the check, and 6 in 20 the save at DC 10.
    ['Fireball from Ring', 'Fireball: a use of Ring, DC 16; 80% works, 6% Con damage.'],
  ])('Ilsa’s %s', (spell, words) => {
    expect(unsettled(sampleGame(), `Ilsa cast ${spell}`)[0]).toBe(`Ilsa casts ${words}`)
  })

  test.each([
    // 76 in 81, and 80/81 × 5/81.
    ['Edric cast Sleep', 'Edric casts Sleep from memory: 10d; 93.8% works, 6.1% passes out.'],
    // 50 in 81, and 1/81 × 5/81.
    [
      'Edric cast Fireball ritual',
      'Edric casts Fireball as a ritual from a book: 90d; 61.7% works, 0.1% passes out.',
    ],
    // 15 in 81, and 80/81 × 15/81.
    ['Maud cast Fireball', 'Maud casts Fireball from an art: 90d; 18.5% works, 18.3% passes out.'],
  ])('“%s”', (line, words) => {
    expect(unsettled(fudgeGame(), line)[0]).toBe(words)
  })
})

describe('a question is shown, and not answered', () => {
  test('whether to end the fight', () => {
    expect(unsettled(fighting(), '+1h')).toEqual([expect.stringContaining('End the fight first?')])
  })

  test('whether to risk a life, after the odds', () => {
    expect(unsettled(sampleGame().do('Ilsa damage 20'), 'Ilsa cast Fireball with empower')).toEqual([
      'Ilsa casts Fireball: 22 mana, DC 22; 50% works, 47.5% death.',
      '5d6 fire, empowered, Reflex 16 half, 600 ft; on nobody.',
      expect.stringContaining('This cast could kill Ilsa'),
    ])
  })
})

describe('a warning comes first, and then what going on would do', () => {
  const storing = () => sampleGame().do('Ilsa store Ruby', '+5h')

  test('when that is certain', () => {
    const { lines, after } = preview(storing(), 'Ilsa sleep')
    expect(lines[0]).toMatchObject({
      text: expect.stringContaining('would be broken by another activity, with 2 of 10 in Ruby'),
      tone: 'harm',
    })
    expect(new Game(after).who('Ilsa').activity).toBe('sleep')
  })

  test('when that is up to the dice', () => {
    expect(unsettled(storing(), 'Ilsa cast Fireball')).toEqual([
      expect.stringContaining('would be broken by a cast'),
      'Ilsa casts Fireball: 11 mana, DC 16; 80% works, 17% Con damage.',
      '5d6 fire, Reflex 16 half, 600 ft; on nobody.',
    ])
  })
})

test('a refusal gives its cause, and “anyway” gives the odds instead', () => {
  const game = sampleGame().do('Ilsa mana 6')
  expect(preview(game, 'Ilsa cast Fireball')).toMatchObject({
    kind: 'refusal',
    message: 'Ilsa has 6 mana and needs 11. Enough in 1 h.',
  })
  expect(unsettled(game, 'Ilsa cast Fireball anyway')[0]).toContain('80% works')
})

describe('joining a fight', () => {
  test('a fight begins with no initiative shown, and nobody’s turn', () => {
    expect(unsettled(sampleGame(), 'fight')).toEqual(['A fight begins.', 'Initiative is rolled.'])
  })

  test('a latecomer is named, without a place', () => {
    expect(unsettled(fighting(), 'add Ogre hp 30')).toEqual([
      expect.stringMatching(/^Ogre joins the fight\D*$/),
      'Initiative is rolled.',
    ])
  })

  test('a typed initiative is shown', () => {
    const { lines, after } = preview(fighting(), 'add Ogre init 12')
    expect(lines[0].detail).toBe('Ogre (12)')
    expect(new Game(after).json.encounter.order[1]).toMatchObject({ name: 'Ogre', initiative: 12 })
  })
})
