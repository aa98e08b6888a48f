import * as fc from 'fast-check'
import { anyNumber, anyOddText, joined, pick, sequence, sometimesMutated } from './mutation'

export const anyDefence = fc.oneof(
  sequence('DR ', anyNumber, pick('/magic', '/-', '/cold iron and good')),
  sequence(pick('resist fire ', 'fast healing ', 'regeneration '), anyNumber),
  pick('immune poison, cold', 'vulnerable fire', 'evasion', 'undead traits'),
)

const part = fc.oneof(
  sequence('SQ ', anyDefence),
  sequence(
    'Full Atk ',
    anyNumber,
    ' claws +',
    anyNumber,
    '/+1 melee (1d6+',
    anyNumber,
    '/19-20)',
    pick('', ' and bite +2 melee (1d4)'),
  ),
  sequence(pick('CR ', 'hp ', 'Init +', 'AC ', 'SR ', 'Fort +', 'Str ', 'Armor Class:\t'), anyNumber),
  sequence(
    pick('HD ', 'Hit Dice:\t', 'Hit Dice: 1d8 (4 hp)\t'),
    anyNumber,
    'd',
    anyNumber,
    pick('', ' (9 hp)'),
  ),
  sequence(pick('Atk +', 'Melee claw +'), anyNumber, pick(' melee (', ' ('), anyNumber, 'd6, axe)'),
  sequence(pick('SQ ', 'Speed: ', 'Skills: ', 'Large Giant '), anyOddText),
)

export const anyStatBlock = sometimesMutated(
  pick('; ', '\n').chain((between) =>
    sequence(pick('Grik, a goblin: ', 'Mire Hulk\n'), joined(between, part, 10)),
  ),
  9000,
)
