import * as fc from 'fast-check'
import { sample, sampleGame, seededDice } from './game'

const pick = (...options) => fc.constantFrom(...options)
const line = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((words) => words.join(' '))
const upTo = (max) => fc.integer({ min: 1, max })

const anyone = pick('Ilsa', 'Tovan', 'Wren', 'Oak', 'Sera', 'Brann')

/** From a second to a month, with round figures common enough to land on due moments. */
export const anySeconds = fc.oneof(
  upTo(120),
  upTo(7200),
  upTo(30 * 86400),
  upTo(48).map((hours) => hours * 3600),
)

/** Things that a GM might type. Many are refused, which is part of the test. */
export const anyLine = fc.oneof(
  line(anyone, pick('sleep', 'light', 'heavy', 'restore', 'stable', 'bedrest', 'bedrest care')),
  line(anyone, 'cast level', upTo(5), pick('', 'anyway', 'taking 10m', 'roll 1 save 1')),
  line(anyone, pick('mana', 'damage', 'heal'), upTo(25)),
  line(anyone, pick('store', 'draw'), pick('Ruby', 'Opal', 'Pearl'), pick('', '2', 'roll 20', 'anyway')),
  line(
    'Ilsa',
    pick('store Ruby', 'store Pearl roll 20', 'copy Fly', 'copy Grease roll 20', 'stop', 'gem Pearl 150gp'),
  ),
  line(anyone, 'give', pick('Ruby', 'Opal', 'Ring'), 'to', anyone),
  line(anyone, 'cast level', upTo(3), 'from', pick('Ring', 'Opal', 'Opal, Ruby'), pick('', 'anyway')),
  line(
    pick(
      'fight',
      'next',
      'next',
      '+2r',
      'end',
      'add Orc x2 hp 5',
      'resume',
      'abandon',
      'to full',
      'pause Torch',
      'unpause Torch',
    ),
  ),
  line(
    pick('rest', 'rest 30h', 'pass 2d', 'pass 3d heavy travel'),
    pick('', 'watch Brann, Oak, Ilsa'),
    pick('', 'until 01:00', 'after 5h'),
  ),
  line(pick('effect Torch 90m', 'alarm Bell in 3h', 'Ilsa cast Haste', 'Ilsa cast Mage Armor on Wren')),
  line(
    pick('Edric', 'Maud'),
    'cast',
    pick('Sleep', 'Fireball', 'Light'),
    pick('', 'anyway', 'ritual', 'ritual later', 'roll -4 save -4'),
  ),
  line(
    pick('Edric', 'Maud'),
    pick('study all', 'scribe Fly', 'attune Web anyway', 'resting', 'active', 'sleep'),
  ),
  anySeconds.map((seconds) => `+${seconds}s`),
)

export const anyPlay = fc.record({
  seed: fc.nat(),
  scaled: fc.boolean(),
  lines: fc.array(anyLine, { maxLength: 30, size: 'max' }),
})

export function start({ seed, scaled }) {
  const game = sampleGame()
    .import(sample('fudge-party.csv'))
    .withRules('mana', { recovery: scaled ? 'scaled' : 'flat' })
  game.dice = seededDice(seed)
  game.history = []
  return game
}

export function played(play) {
  const game = start(play)
  for (const text of play.lines) game.try(text)
  return game
}
