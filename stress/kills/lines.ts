import * as fc from 'fast-check'
import { anyLine } from '@shared/testing/generated'
import { pick, sequence } from '../fuzz/mutation'

const anyone = pick('Ilsa', 'Tovan', 'Wren', 'Oak', 'Sera', 'Brann')
const anyFoe = pick('Troll', 'Wolf', 'Orc 1')
const upTo = (max) => fc.integer({ min: 1, max }).map(String)

/** Phrases that the games of the property tests lack, or seldom reach. */
const anyRarerLine = fc.oneof(
  sequence(anyone, ' save ', pick('fortitude', 'reflex', 'will'), ' ', upTo(25)),
  sequence(anyone, pick(' init roll', ' delay', ' ready', ' act', ' up', ' not fatigued', ' not exhausted')),
  sequence(anyone, pick(' set max hp ', ' set reflex ', ' temp '), upTo(40)),
  sequence(anyFoe, pick(' hp 12', ' down', ' stand', ' hide', ' reveal', ' ally', ' foe', ' dies')),
  sequence(anyFoe, ' cast ', pick('Fireball', 'Hold Person', 'Magic Missile'), ' on ', anyone, ' cl 5 dc 14'),
  sequence(anyFoe, ' full attack ', anyone, ' roll 19'),
  sequence(anyFoe, ' deal'),
  sequence('remove ', anyFoe),
  sequence(
    'Ilsa cast Fireball on Brann, Oak roll 20 ',
    pick('for 9 saved Oak', 'saved none', 'marking Oak spared', 'defensively hurt 3'),
    ' anyway',
  ),
  sequence('Ilsa ', pick('scroll Fly x2', 'potion Cure Light Wounds', 'use scroll on Wren', 'use potion')),
  sequence('Ilsa ', pick('charges wand 7', 'rename Opal to Moon', 'rename Moon to Opal', 'adder Rod +2')),
  sequence('Ilsa ', pick('level up', 'learn Blink anyway', 'typical spells', 'picks none')),
  sequence('Edric ', pick('components +100', 'buy Blur anyway')),
  pick('stash carry Rope', 'stash drop Rope', 'roll 2d6+3', 'roll 4dF', 'begin'),
  pick('rule recovery flat', 'rule recovery scaled', 'assign Web to Forge'),
)

const anyAct = fc.oneof({ weight: 4, arbitrary: anyLine }, anyRarerLine)

/** The script makes "#3 back" the number of the third act from the end, and "#lost" that of one taken out of Redo. */
const anyLineAboutThePast = fc.oneof(
  sequence('strike #', upTo(12), ' back'),
  sequence('amend #', upTo(12), ' back ', anyAct),
  sequence('insert #', upTo(12), ' back ', anyAct),
  sequence('undo to #', upTo(4), ' back'),
  pick('replay #lost'),
)

/** Keeps the party alive and fights possible; a long note spans pages of the file. */
const anyUpkeep = pick('all heal 20', 'all restore', 'all init 12', `note ${'Rain again. '.repeat(80)}`)

export const anyTypedLine = fc.oneof(
  { weight: 16, arbitrary: anyAct },
  { weight: 2, arbitrary: anyLineAboutThePast },
  { weight: 2, arbitrary: pick('undo', 'redo') },
  anyUpkeep,
)
