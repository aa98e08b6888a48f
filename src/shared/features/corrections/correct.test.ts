import { describe as group, expect, test } from 'vitest'
import { actOf, describe, plainText } from '../../engine/describe'
import { Ledger } from '../../testing/corrected'
import { Game, loadedDice, sampleGame, seededDice } from '../../testing/game'
import { correct } from './correct'

const table = (...acts) => Ledger.of(sampleGame(), ...acts)
const strike = (entry) => ({ how: 'strike', entry })
const amend = (entry, line) => ({ how: 'amend', entry, line })
const insert = (entry, line) => ({ how: 'insert', entry, line })
const gameOf = ({ campaign }) => new Game(campaign)
const remarksOf = ({ acts }) => acts.flatMap(({ remarks }) => remarks)
const kindsOf = (corrected) => remarksOf(corrected).map(({ entry, kind }) => `#${entry} ${kind}`)

function turnOf({ campaign: { fight, characters, foes } }) {
  return `${(characters[fight.active] ?? foes[fight.active]).name} ${fight.round}`
}

test('a later save that now goes the other way is named', () => {
  // Brann's Fortitude is set to 5, and 9 + 5 misses 15 by one.
  const ledger = table('brann set fortitude 5', 'brann save fortitude 15 roll 9')
  const corrected = ledger.correct(insert(2, 'effect Heroism on Brann +2 saves'))
  expect(remarksOf(corrected).map(({ words }) => words)).toEqual(['This time Brann saves.'])
})

test('the dice of a spell that now works are named for its amount', () => {
  const corrected = table('ilsa cast fireball roll 4 save 17').correct(
    amend(1, 'ilsa cast fireball roll 14'),
    () => 3,
  )
  expect(remarksOf(corrected).map(({ words }) => words)).toEqual([
    'The spell’s amount for Ilsa: a new d6 gives 3, 3, 3, 3, 3.',
  ])
})

group('after a failed Fireball, a wound and an hour', () => {
  const evening = () => table('ilsa cast fireball roll 4 save 17', 'brann damage 5', '+1h')

  test('a better roll takes the Con damage away, and all else stands', () => {
    const corrected = evening().correct(amend(1, 'ilsa cast fireball roll 14'), seededDice())
    const game = gameOf(corrected)
    expect([game.time, game.character('Ilsa').conDamage, game.mana('Ilsa')]).toEqual(['09:00:00', 0, 25])
    expect(corrected.differences).toContainEqual({ of: 'Ilsa', what: 'Con damage', before: '3', after: '0' })
    expect(corrected.differences.filter(({ of }) => of !== 'Ilsa')).toEqual([])
    expect(game.character('Brann').wounds).toBe(5)
  })

  test('striking the cast gives the mana back, and the log says so', () => {
    const corrected = evening().correct(strike(1))
    expect(gameOf(corrected).mana('Ilsa')).toBe(31)
    const lines = describe([corrected.event])
    expect(plainText(lines[0])).toMatch(/^Entry #1 \(.*Fireball.*\) is struck out\..*25 → 31/)
    expect(actOf(lines)).toBe('the striking out of #1')
  })

  test('Heroism put in before the cast turns a near miss, and the GM is told', () => {
    const ledger = table('ilsa cast fireball roll 4 save 17')
    const corrected = ledger.correct(insert(1, 'effect Heroism on Ilsa +12 skills'), seededDice())
    expect(gameOf(corrected).character('Ilsa').conDamage).toBe(0)
    expect(remarksOf(corrected)[0]).toMatchObject({
      kind: 'otherwise',
      words: expect.stringMatching(/Fireball works/),
    })
  })

  test.each(['ilsa juggle', 'undo', 'strike #2', '', 'ilsa cast level 9'])('“%s” is refused', (line) => {
    expect(evening().correct(amend(1, line)).kind).toBe('refusal')
  })
})

group('dice', () => {
  test('an amended act keeps those that still apply', () => {
    const game = sampleGame()
    game.dice = loadedDice(3, 4)
    const corrected = Ledger.of(game, 'brann damage 2d6').correct(amend(1, 'oak damage 2d6+1'))
    expect(gameOf(corrected).character('Oak').wounds).toBe(8)
    expect(corrected.newDice).toEqual({})
  })

  test('one never thrown is marked, and falls as the preview showed', () => {
    const story = () => table('effect Boon on Ilsa +20 skills', 'ilsa cast fireball roll 2')
    const preview = story().correct(strike(1), loadedDice(19))
    expect(kindsOf(preview)).toEqual(['#2 otherwise', '#2 defaulted', '#2 newDie'])
    expect(remarksOf(preview)[2].words).toBe('Channeling for Ilsa: a new d20 gives 19.')
    expect(story().correct(strike(1), loadedDice(), preview.newDice).campaign).toEqual(preview.campaign)
  })

  test('a secret one is kept too, and its face is not told', () => {
    const change = amend(1, '+9h check 30% hourly')
    const preview = table('+9h').correct(change, seededDice(3))
    expect(remarksOf(preview).map(({ words }) => words)).toEqual(['Wandering: a secret die is rolled.'])
    expect(table('+9h').correct(change, loadedDice(), preview.newDice).campaign).toEqual(preview.campaign)
  })
})

group('what has become hard', () => {
  test('an objection is overruled, for that correction alone', () => {
    const ledger = table('brann damage 1', 'ilsa cast haste roll 20')
    expect(kindsOf(ledger.correct(insert(1, 'ilsa stunned')))).toContain('#2 overruled')
    expect(ledger.past.at(-1).script.command.anyway).toBeUndefined()
    expect(kindsOf(ledger.correct(strike(3)))).toEqual([])
  })

  test('an impossible act is dropped, and comes back when it can', () => {
    const ledger = table('add Orc x2 hp 9', 'Orc 2 damage 4')
    expect(kindsOf(ledger.correct(amend(1, 'add Orc hp 9')))).toEqual(['#2 dropped'])
    const again = ledger.correct(amend(1, 'add Orc x2 hp 9'))
    expect(kindsOf(again)).toEqual(['#2 restored'])
    expect(gameOf(again).creature('Orc 2').wounds).toBe(4)
  })

  test('a newcomer does not take the wounds of one who was struck out', () => {
    const ledger = table('add Orc hp 9', 'Orc damage 4')
    ledger.correct(strike(1))
    expect(gameOf(ledger.correct(insert(2, 'add Troll'))).creature('Troll').wounds).toBe(0)
  })

  test('a target who is gone is left out, and the rest keep their ids and saves', () => {
    const ledger = table(
      'add Orc hp 50',
      'add Wolf hp 50',
      'ilsa cast fireball on Orc, Wolf roll 20 for 20 saved Orc',
    )
    const corrected = ledger.correct(strike(1))
    expect(remarksOf(corrected)).toMatchObject([{ kind: 'leftOut', words: 'It goes without Orc.' }])
    expect(gameOf(corrected).creature('Wolf').wounds).toBe(20)
  })

  test('a cure for someone who is gone is paid for, and heals nobody else', () => {
    const ledger = table('tovan damage 9', 'add Wolf ally', 'tovan cast cure light wounds on Wolf roll 20')
    const mana = new Game(ledger.past.at(-1).after).mana('Tovan')
    const game = gameOf(ledger.correct(strike(2)))
    expect([game.character('Tovan').wounds, game.mana('Tovan')]).toEqual([9, mana])
  })

  test('an act that today’s rules play otherwise is listed', () => {
    const ledger = table('oak damage 1', 'brann damage 5')
    ledger.past[1].script.command.amount = 6
    expect(kindsOf(ledger.correct(strike(1)))).toEqual(['#2 drifted'])
  })
})

group('turns', () => {
  /** Brann, the Orc and Ilsa lead the order. The fight is #1, and starts on Brann's turn. */
  function fight(...acts) {
    const game = sampleGame().do('add Orc hp 5')
    const order = ['Brann', 'Orc', 'Ilsa', 'Tovan', 'Wren', 'Oak', 'Sera']
    const initiatives = Object.fromEntries(order.map((name, at) => [game.creature(name).id, 30 - at]))
    return Ledger.of(game, { type: 'startFight', initiatives }, ...acts)
  }

  test.each([
    ['next', 'Ilsa 1'],
    ['Brann delay', 'Ilsa 1'],
    ['Brann ready', 'Ilsa 1'],
    ['+1r', 'Brann 2'],
  ])('“%s” passes one who is struck back to life', (line, turn) => {
    expect(turnOf(fight('Orc damage 9', line).correct(strike(2)))).toBe(turn)
  })

  test('one who is down by then still has their turn, so that nobody else loses theirs', () => {
    const corrected = fight('next', 'next').correct(insert(2, 'Orc damage 9'))
    expect(corrected.acts.slice(1).map(({ change }) => turnOf(change))).toEqual(['Orc 1', 'Ilsa 1'])
  })

  test('the turn of one who is gone goes to the next, who keeps it', () => {
    const corrected = fight('next', 'next').correct(insert(2, 'remove Orc'))
    expect([turnOf(corrected), ...kindsOf(corrected)]).toEqual(['Ilsa 1', '#3 dropped'])
  })

  test('a lowered initiative takes nobody else’s turn', () => {
    const opening = ['all init 5', 'Brann init 12', 'Oak init 10', 'Ilsa init 18', 'fight', 'next', 'next']
    const lowered = (...more) => table(...opening, ...more).correct(amend(4, 'Ilsa init 1'), seededDice())
    expect(turnOf(lowered())).toBe('Oak 1')
    expect(turnOf(lowered(...Array(6).fill('next')))).toBe('Oak 2')
  })

  test('a turn struck out is made up by the next', () => {
    expect(fight('next', 'next').correct(strike(2)).differences).toEqual([])
  })

  test('a turn put in takes the place of the next, which remembers where it went', () => {
    const ledger = fight('Orc damage 9', 'next')
    expect(kindsOf(ledger.correct(insert(3, 'next')))).toEqual(['#3 dropped'])
    ledger.correct(strike(4))
    expect(turnOf(ledger.correct(strike(2)))).toBe('Ilsa 1')
  })
})

test('play that was taken out of Redo finds its own foes, although their ids have gone to others', () => {
  const { past } = table('add Orc hp 9', 'Orc damage 4')
  const present = sampleGame().do('add Troll').campaign
  const game = gameOf(correct(past, { how: 'replay', entry: 1 }, loadedDice(), {}, present))
  expect([game.creature('Orc').wounds, game.creature('Troll').wounds]).toEqual([4, 0])
})
