import { expect, test } from 'vitest'
import { playersView } from '../../features/players/view'
import { sampleGame } from '../../testing/game'

const after = (...lines) => sampleGame().do(...lines)
const drained = (...lines) =>
  after(
    'to 22:00',
    ...['Ilsa', 'Tovan', 'Wren'].map((name) => `${name} set max mana 999`),
    'all mana 0',
    ...lines,
  )
const figures = (game, name) => game.json.characters.find((one) => one.name === name)
const fighters = (game) => game.json.encounter.order.map(({ name }) => name)
const manaOf = (game) => ['Ilsa', 'Tovan', 'Wren'].map((name) => game.mana(name))

test('someone away recovers as they are, while the party sleeps', () => {
  expect(manaOf(drained('ilsa away', 'rest'))).toEqual([40, 80, 80])
})

test('“all” and a spell on the whole side pass over someone away, but “all back” finds them', () => {
  const game = after('ilsa away', 'all damage 3', 'tovan cast bless roll 20')
  expect(figures(game, 'Ilsa')).toMatchObject({ away: true, hp: { current: 24 }, effects: [] })
  expect(figures(game, 'Wren').effects).toHaveLength(1)
  expect(game.do('all away', 'all back').json.characters.some(({ away }) => away)).toBe(false)
})

test('nobody waits for someone away to be full', () => {
  expect(after('ilsa mana 0', 'ilsa away', 'wren mana -5', 'to full').mana('Ilsa')).toBeLessThan(31)
})

test('the players see who is away', () => {
  expect(playersView(after('ilsa away').campaign).party[0]).toMatchObject({ name: 'Ilsa', away: true })
})

test.each([
  [['ilsa away', 'fight'], false],
  [['fight', 'ilsa away'], false],
  [['ilsa away', 'fight', 'ilsa back'], true],
  [['ilsa away', 'fight', 'add Ilsa'], true],
  [['ilsa init 12', 'ilsa away', 'ilsa back', 'fight'], true],
])('after %j, that Ilsa fights is %s', (lines, fights) => {
  const game = after(...lines)
  expect([fighters(game).includes('Ilsa'), figures(game, 'Ilsa').away]).toEqual([fights, !fights])
})

test.each([
  ['rest watch ilsa', 'Ilsa is away'],
  ['ilsa rest', 'Ilsa is away'],
  ['wren rest watch oak', 'Oak is not among those who rest'],
])('with Ilsa away, “%s” is refused', (line, why) => {
  expect(() => after('ilsa away', line)).toThrow(why)
})

test('with everyone away there is no rest, though days still pass', () => {
  expect(after('all away').refusal('rest')).toContain('nobody would rest')
  expect(after('all away').refusal('pass 1d')).toBeUndefined()
})

test('a rest for some does not name one who has left it', () => {
  expect(after('ilsa, wren rest after 1h', 'ilsa away', 'resume').said).toContain('The rest for Wren goes on')
})

test('a watcher who leaves an interrupted rest leaves the watch to the others', () => {
  const game = drained('rest watch wren, ilsa after 2h', 'ilsa away', 'resume')
  expect(manaOf(game)).toEqual([2 * 10 + 6 * 5, 80, 8 * 5])
})

test('someone who comes back to an interrupted rest sleeps what is left', () => {
  expect(drained('ilsa away', 'rest after 2h', 'ilsa back', 'resume').mana('Ilsa')).toBe(2 * 5 + 6 * 10)
})

test('a task goes on at the inn while the party is on the road', () => {
  const game = after('ilsa away', 'ilsa store Ruby', 'pass 3d heavy travel after 10m')
  expect(game.character('Ilsa').task.done).toBe(600)
})

test.each([
  [['ilsa away', 'pass 1d'], 160],
  [['ilsa away', 'pass 1d heavy'], 136],
  [['ilsa away', 'pass 1d heavy travel'], 160],
  [['ilsa set in party no', 'pass 1d'], 160],
  [['ilsa set in party no', 'ilsa heavy', 'pass 1d'], 136],
  [['ilsa set in party no', 'ilsa sleep', 'pass 1d'], 240],
])('after %j, Ilsa has regained %i', (lines, mana) => {
  expect(drained(...lines).mana('Ilsa')).toBe(mana)
})

test('a wounded NPC heals in three days', () => {
  expect(figures(after('ilsa set in party no', 'ilsa damage 20', 'pass 3d'), 'Ilsa').hp.current).toBe(
    4 + 3 * 5,
  )
})

test('an NPC is not caught asleep by the party’s interruption', () => {
  expect(figures(after('ilsa set in party no', 'pass 2d until 01:00'), 'Ilsa').activity).toBe('light')
})

test('a wounded party that rests from 03:00 heals at 07:00', () => {
  const game = after('to 03:00', 'ilsa damage 10', 'rest until 06:59')
  expect(figures(game, 'Ilsa').hp.current).toBe(14)
  expect(figures(game.do('resume until 07:00'), 'Ilsa').hp.current).toBe(19)
})

test('two rest alone, interrupted or not, and the log says who', () => {
  const game = drained('ilsa, wren rest 4h')
  expect(String(game.said)).toContain('Ilsa and Wren rest for 4 h.')
  expect(manaOf(game)).toEqual([40, 20, 40])
  expect(manaOf(drained('ilsa, wren rest 4h watch wren, ilsa after 1h', 'resume'))).toEqual([30, 20, 30])
})

test('those left out of a rest stay as an interrupted pass left them', () => {
  const game = drained('pass 2d after 1h', 'wren wake', 'ilsa rest 2h')
  expect(manaOf(game)).toEqual([30, 30, 20])
  expect(game.json.characters.slice(0, 2).map(({ activity }) => activity)).toEqual(['light', 'sleep'])
})

test.each([
  [['ilsa fatigued', 'rest'], []],
  [['ilsa fatigued', 'rest 7h59m'], ['fatigued']],
  [['ilsa fatigued', '+2d'], ['fatigued']],
  [['ilsa fatigued', 'ilsa bedrest', '+8h'], []],
  [['ilsa fatigued', 'rest watch ilsa, wren'], ['fatigued']],
  [['ilsa fatigued', 'rest watch ilsa, wren', 'rest 4h'], []],
  [['ilsa fatigued 1d', 'rest'], ['fatigued']],
  [['ilsa fatigued', 'rest 7h', 'ilsa not fatigued', 'ilsa fatigued', 'rest 7h'], ['fatigued']],
  [['ilsa exhausted', 'rest 59m'], ['exhausted']],
  [['ilsa exhausted', 'rest 1h'], ['fatigued']],
  [['ilsa fatigued', 'ilsa fatigued', 'rest 1h'], ['fatigued']],
  [['all exhausted', 'rest 9h'], []],
  [['all fatigued', 'wren rest'], ['fatigued']],
])('after %j, Ilsa is %j', (lines, conditions) => {
  expect(figures(after(...lines), 'Ilsa').conditions).toEqual(conditions)
})

test('the log says what will end a fatigue', () => {
  expect(after('ilsa fatigued').said).toBe('Fatigued on Ilsa lasts until it is slept off.')
})
