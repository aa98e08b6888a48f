import * as fc from 'fast-check'
import { COLUMNS } from '@shared/engine/sheets/columns'
import { anyNumber, anyOddText, joined, pick, sequence, sometimesMutated } from './mutation'

const word = fc.oneof({ weight: 4, arbitrary: pick('Opal', 'Web', 'Restoration, Lesser', 'Sun') }, anyOddText)
const listOf = (entry) => pick('; ', ', ', '\n', ' / ').chain((separator) => joined(separator, entry, 3))
const perhaps = (...parts) => fc.option(sequence(...parts), { nil: '', freq: 2 })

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
