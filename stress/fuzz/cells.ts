import * as fc from 'fast-check'
import { COLUMNS } from '@shared/engine/sheets/columns'
import { wellFormedDuration } from './durations'
import { wellFormedModifier } from './modifiers'
import { anyNumber, joined, perhaps, pick, sequence, sometimesMutated, usually } from './mutation'
import { anyDefence } from './stat-blocks'

const word = usually('Opal', 'Web', 'Restoration, Lesser', 'Sun')
const listOf = (entry) => pick('; ', ', ', '\n', ' / ').chain((separator) => joined(separator, entry, 3))

const GRAMMARS = {
  classes: listOf(
    sequence(pick('Wizard', 'Cleric', 'Bard', 'Fighter', 'Fudge mage'), perhaps(' ', anyNumber)),
  ),
  ranks: fc.oneof(anyNumber, listOf(sequence(pick('Spellcraft ', 'Perform '), anyNumber))),
  gems: listOf(
    sequence(
      word,
      ' ',
      anyNumber,
      ' gp',
      perhaps(' ', anyNumber, ' mana'),
      perhaps(' ', anyNumber, ' drawn'),
    ),
  ),
  adders: listOf(sequence(word, ' +', anyNumber, perhaps(' ', anyNumber, ' used'))),
  worn: listOf(sequence(usually('Cloak of Resistance +1', 'Circlet'), perhaps(' ', wellFormedModifier))),
  effects: listOf(
    sequence(
      word,
      ' [',
      joined(', ', fc.oneof(wellFormedDuration, wellFormedModifier, pick('shaken', 'hidden')), 3),
      ']',
    ),
  ),
  defences: listOf(anyDefence),
  activity: pick('Sleep', 'light', 'ACTIVE'),
  aspects: listOf(pick('book', 'spontaneous', 'both', 'neither')),
  inParty: pick('yes', 'no', 'x', '0'),
}

const anyCellOf = ({ field, header, isText }) =>
  fc.tuple(
    fc.constant(header),
    sometimesMutated(GRAMMARS[field] ?? (isText ? listOf(word) : anyNumber), 50_000),
  )

/** A row by its headers: a few cells, for a new character or for one of the party. */
export const anyRow = fc
  .tuple(
    pick({ Name: 'Ilsa' }, { Name: 'Brann' }, { Name: 'Edric' }, { Name: 'Nim', Class: 'Wizard 3' }),
    fc.array(fc.oneof(...COLUMNS.map(anyCellOf)), { minLength: 1, maxLength: 3 }),
  )
  .map(([who, cells]) => ({ ...who, ...Object.fromEntries(cells) }))
