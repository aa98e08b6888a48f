import { describe, expect, test } from 'vitest'
import { exactTime } from '../../base/time-of-day'
import { comingUp } from '../../features/previews/coming-up'
import { sampleGame } from '../../testing/game'
import { effectTitle } from './bearers'

const running = ({ campaign }) => Object.values(campaign.effects).map((one) => effectTitle(campaign, one))
const ended = (game) =>
  game.events.flatMap(({ type, name, at }) => (type === 'effectEnded' ? `${name} ${exactTime(at)}` : []))
const fighting = (...lines) =>
  sampleGame().do('all init 5', 'Wren init 20', 'Ilsa init 10', 'add Orc init 1', 'fight', ...lines)
const hasted = (...lines) => fighting('next', 'Ilsa cast Haste on Oak roll 9', ...lines)
const keep = (seconds) => ({ type: 'advance', seconds, fight: 'keep' })

describe('a timer on a foe', () => {
  test.each(['end', 'remove Orc'])('outlasts “%s”, and still says whom it is on', (line) => {
    const game = fighting('Wren mana 9', 'Wren cast Charm Person on Orc roll 20', line)
    expect(comingUp(game.campaign).map(({ label }) => label)).toContain('Charm Person ends on Orc')
    expect(game.json.setting.effects).toMatchObject([{ name: 'Charm Person', on: [], absent: ['Orc'] }])
    game.do(keep(4 * 3600))
    // Wren is a bard 3, and it lasts an hour a level.
    expect(ended(game)).toEqual(['Charm Person 11:00:00'])
    expect(game.said).toContain('Charm Person on Orc ends.')
  })

  test('stays when the character who shared it is let off, or leaves the campaign', () => {
    const game = fighting('effect Web 1h on Orc, Oak', 'end')
    expect(running(game.copy().do('dismiss web on oak'))).toEqual(['Web on Orc'])
    expect(running(game.copy().do('dismiss web on orc'))).toEqual(['Web on Oak'])
    expect(running(game.do({ type: 'removeCharacter', who: game.character('Oak').id }))).toEqual([
      'Web on Orc',
    ])
  })
})

describe('when the clock moves under a running fight', () => {
  test('Haste and a torch each end at their time', () => {
    const game = hasted('effect Torch 1h', keep(70 * 60))
    expect([running(game), ended(game)]).toEqual([[], ['Haste 08:00:30', 'Torch 09:00:00']])
  })

  test('Haste waits for its place until the clock has passed its last round, however the time is cut', () => {
    expect(running(hasted(keep(35)))).toEqual(['Haste on Oak'])
    const [inTwo, inOne] = [hasted(keep(35), keep(1)), hasted(keep(36))]
    expect([running(inTwo), ended(inTwo)]).toEqual([[], ['Haste 08:00:30']])
    expect(inTwo.campaign).toEqual(inOne.campaign)
  })
})

describe('a spell cast again', () => {
  const armour = (more) => `Ilsa cast Mage Armor ${more} roll 20`
  const hours = (game, name) => game.who(name).effects.map(({ secondsLeft }) => secondsLeft / 3600)

  test('leaves one timer, which is the one that ends later', () => {
    const game = sampleGame().do(armour('with extend'), '+1h', armour(''))
    expect([hours(game, 'Ilsa'), game.said]).toEqual([
      [9],
      expect.stringContaining('lasts longer, and stands'),
    ])
    expect(hours(game.do('+5h', armour('')), 'Ilsa')).toEqual([5])
  })

  test('is settled for each person', () => {
    const game = sampleGame().do(armour('on Ilsa, Oak'), '+1h', armour('on Oak, Wren'))
    expect(['Ilsa', 'Oak', 'Wren'].map((name) => hours(game, name))).toEqual([[4], [5], [5]])
  })

  test('in secret leaves the one that the players see', () => {
    expect(hours(sampleGame().do(armour(''), '+1h', armour('hidden')), 'Ilsa')).toEqual([4, 5])
  })
})

describe('pausing', () => {
  test('and unpausing on another’s turn changes nothing', () => {
    for (const start of [hasted('next'), sampleGame().do('effect Haste 5r', 'fight')])
      expect(start.copy().do('pause haste', 'unpause haste').campaign).toEqual(start.campaign)
  })

  test('with no time left holds an effect past its place, and unpausing then ends it', () => {
    const game = hasted('+4r', ...Array(6).fill('next'), 'pause haste', 'next')
    expect([running(game), running(game.do('unpause haste'))]).toEqual([['Haste on Oak'], []])
  })
})

describe('an alarm marked to stop', () => {
  const turn = (game) => [game.json.encounter.active, game.json.encounter.round, game.time]

  test('stops +5r, or the turns towards an effect’s end, at the first turn after it', () => {
    expect(turn(hasted('alarm Horn in 2r stop', '+5r'))).toEqual(['Wren', 3, '08:00:12'])
    expect(turn(hasted('alarm Horn in 2r', '+5r'))).toEqual(['Ilsa', 6, '08:00:30'])
    const game = hasted('alarm Horn in 8s stop')
    const { reach } = comingUp(game.campaign).find(({ label }) => label.startsWith('Haste'))
    expect(turn(game.do(reach))).toEqual(['Wren', 3, '08:00:12'])
    expect(game.said).toContain('Alarm: Horn')
  })

  test.each(['+1h', 'to dawn', 'rest', 'pass 2d'])('in the round that ends a fight stops “%s”', (line) => {
    const game = fighting('alarm Horn in 1r stop', line)
    expect([game.campaign.clock - 8 * 3600, game.json.encounter]).toEqual([6, null])
  })
})

describe('with two torches', () => {
  const torches = (...lines) =>
    sampleGame().do('effect Torch 1h on Brann', '+20m', 'effect Torch 1h on Ilsa', ...lines)

  test('the name alone is not guessed at', () => {
    expect(torches().refusal('dismiss torch')).toMatch(/Torch #1 on Brann \(40 min.*Torch #2 on Ilsa/)
  })

  test.each(['dismiss torch on ilsa', 'dismiss tor on il', 'dismiss torch #2'])('“%s” is Ilsa’s', (line) => {
    expect(running(torches(line))).toEqual(['Torch on Brann'])
  })

  test('one that is not there is refused', () => {
    expect(torches().refusal('dismiss torch on oak')).toBe('There is no bearer of Torch called “oak”.')
    expect(torches().refusal('dismiss torch #3')).toBe('There is no Torch #3.')
  })

  test('“unpause” means the one that is paused, and a name may hold “on”', () => {
    expect(torches('pause torch on ilsa', 'unpause torch').campaign).toEqual(torches().campaign)
    expect(running(sampleGame().do('effect Fire on deck 1h', 'dismiss fire on deck'))).toEqual([])
  })
})
