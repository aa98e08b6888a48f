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

const anyCreature = fc.oneof(anyone, pick('Ilsa', 'Ilsa', 'Edric', 'Troll', 'Wolf', 'Orc 1', 'orcs'))
const anyWhile = pick('', '2r', '10m', '90m', '30h')
const anyGear = pick('Headband', 'Amulet', 'Cloak')

const anyModifier = line(
  pick('+1', '+2', '+4', '-1', '-2', '-6'),
  pick('', '', 'morale', 'enhancement', 'dodge'),
  pick(
    'int',
    'con',
    'con',
    'dex',
    'wis',
    'saves',
    'fortitude',
    'skills',
    'ac',
    'caster level',
    'thaumatology',
  ),
)

export const anyModifiers = fc.array(anyModifier, { minLength: 1, maxLength: 3 }).map((all) => all.join(' '))

/** Whatever changes a score that a pool rests on, or seems to. */
export const anyDressing = fc.oneof(
  line(anyone, 'wear', pick('Headband +2 int', 'Headband +6 wis +4 cha', 'Amulet +4 con', 'Cloak +1 saves')),
  line(anyone, pick('wear', 'unwear', 'unwear', 'drop'), anyGear),
  line(anyone, 'give', anyGear, 'to', anyone),
  line(anyone, pick('drain', 'damage'), upTo(4), pick('int', 'wis', 'con')),
  line(anyone, 'restore'),
  line('effect Boon', anyWhile, 'on', anyone, anyModifiers),
)

const anyCreatureLine = fc.oneof(
  anyDressing,
  line('effect', pick('Boon', 'Curse'), anyWhile, 'on', anyCreature, anyModifiers, pick('', 'hidden')),
  line(anyCreature, pick('shaken', 'asleep', 'stunned', 'fatigued', 'petrified'), anyWhile),
  line(pick('dismiss Boon', 'dismiss Curse', 'pause Boon', 'Ilsa not shaken', 'Ilsa not asleep')),
  line(anyCreature, 'damage', upTo(40), pick('', 'nonlethal', 'nonlethal', 'fire')),
  line(anyCreature, pick('temp 8', 'drain 1 level', 'drain 2 level', 'heal 2d8')),
  line(pick('Troll', 'Wolf', 'Orc 1'), pick('attack', 'full attack', 'target'), anyCreature),
  line(
    pick('Troll', 'Wolf'),
    pick('breathe on'),
    anyCreature,
    pick('for 2d6 fire dc 13', 'for 9 dc 20 saved none'),
  ),
  line(pick('Troll deal', 'Wolf deal bypass', 'Orc 1 deal', 'Ilsa struggle')),
  line(pick('add Troll', 'add Wolf ally', 'add Orc x2', 'fight')),
  line(
    pick(
      "Tovan cast Bear's Endurance on Ilsa",
      'Tovan cast Aid on Wren',
      'Tovan cast Prayer',
      'Tovan cast Cure Light Wounds on Ilsa',
      'Tovan cast Hold Person on Oak',
      'Tovan cast Dispel Magic on Ilsa',
      'Ilsa cast Fireball on Brann, Oak',
      'Ilsa cast Acid Arrow on Sera',
      "Oak cast Summon Nature's Ally I as Wolf",
    ),
    'roll 20 anyway',
  ),
  line('Ilsa', pick('wand Magic Missile 3', 'use wand on Brann', 'counter Luck 1 daily', 'use Luck')),
)

const anyChain = (task) => fc.array(task, { minLength: 1, maxLength: 4 }).map((tasks) => tasks.join(' then '))

/** Whatever fills or changes a queue of tasks, in either system. */
export const anyQueueing = fc.oneof(
  line(
    'Ilsa',
    pick('', 'then'),
    anyChain(
      pick(
        'copy Fly',
        'copy Slow roll 1',
        'copy Grease',
        'copy Blur total 30',
        'store Ruby 3',
        'store Pearl',
      ),
    ),
    pick('', 'anyway'),
  ),
  line(
    pick('Edric', 'Maud'),
    pick('', 'then'),
    anyChain(pick('study all', 'scribe Fly', 'scribe Light', 'scribe Blur', 'attune Web')),
    pick('', 'anyway'),
  ),
  line(pick('Ilsa', 'Edric', 'Maud'), pick('requeue 2 to 1', 'unqueue 1', 'unqueue all', 'stop')),
  pick('Ilsa gem Pearl 300gp', 'Ilsa store Pearl sittings'),
)

const anyTableLine = fc.oneof(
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
      'orcs hp 2d4+1',
      'prepare Ambush with Orc x2 hidden',
      'fight Ambush',
      'resume',
      'abandon',
      'to full',
      'pause Torch',
      'unpause Torch',
    ),
  ),
  line(anyone, pick('away', 'back', 'fatigued', 'exhausted')),
  line(
    pick('rest', 'Brann, Oak, Ilsa rest 4h', 'rest 30h', 'pass 2d', 'pass 3d heavy travel'),
    pick('', 'watch Brann, Oak, Ilsa'),
    pick('', 'until 01:00', 'after 5h'),
    pick('', '', 'check 1 in 3 every 2h'),
  ),
  line(pick('+9h', 'to dawn', 'resume'), 'check 30% hourly', pick('', 'for Ambush')),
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

/** Things that a GM might type. Many are refused, which is part of the test. */
export const anyLine = fc.oneof(
  { weight: 6, arbitrary: anyTableLine },
  { weight: 4, arbitrary: anyCreatureLine },
  { weight: 1, arbitrary: anyQueueing },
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
