import * as fc from 'fast-check'
import { COLUMNS } from '@shared/engine/sheets/columns'
import { TABLE_PHRASES, WHO_PHRASES } from '@shared/features/quick-entry/phrases'
import { anyLine } from '@shared/testing/generated'
import { CONDITIONS } from '@shared/world/creatures/conditions'
import { wellFormedDuration } from './durations'
import { anyStat, anyType } from './modifiers'
import { anyNumber, joined, pick, sequence, sometimesMutated, usually } from './mutation'

const name = usually('Torch', 'Bell', 'Orc', 'Pearl', 'Ilsa', 'Rest')
const SLOTS = {
  WHO: usually('Ilsa', 'Ilsa', 'Tovan', 'wr', 'Oak', 'Brann', 'Edric', 'Maud', 'Orc 1', 'all'),
  SPELL: usually('Fireball', 'Haste', 'Sleep', 'Web', 'Protection from Evil', 'Identify', 'mag mis', 'Wish'),
  ITEM: usually('Ruby', 'Opal', 'Ring', 'Pearl', 'wand', 'Cloak'),
  ART: usually('Forge', 'Flame'),
  CLASS: usually('Wizard', 'Cleric', 'Fighter'),
  FIELD: pick(...COLUMNS.map(({ header }) => header)),
  VALUE: fc.oneof(anyNumber, name),
  FOE: usually('Troll', 'Troll', 'Orc 1', 'orcs', 'Wolf'),
  CREATURE: usually('Wolf', 'Dire Rat'),
  WEAPON: usually('claw', 'bite', 'falchion'),
  ENCOUNTER: usually('Ambush'),
  EFFECT: usually('Torch', 'Haste'),
  CONDITION: usually(...CONDITIONS),
  TYPE: anyType,
  STAT: anyStat,
  TASK: usually('copy Fly', 'store Ruby 3', 'scribe Blur', 'study all'),
  LINE: anyLine,
  DC: anyNumber,
  N: anyNumber,
}

function anyWordLike(word) {
  if (/^[A-Z]+$/.test(word)) return SLOTS[word] ?? name
  if (/^\d+[a-z]$/.test(word)) return wellFormedDuration
  return /^\d+$/.test(word) ? anyNumber : fc.constant(word)
}

const anyTextLike = (text) => sequence(...text.split(/(\w+)/).map(anyWordLike))

/** "to dawn | noon" gives "to dawn" or "to noon", and also "noon", as "undo | redo" would need. */
function anyChoiceIn(text) {
  const [first, ...others] = text.split(' | ')
  const stem = first.replace(/\S+\s*$/, '')
  return fc.oneof(...[first, ...others, ...others.map((other) => stem + other)].map(anyTextLike))
}

/** The grammar is read from the help's own usage lines, so that a new phrase is fuzzed unasked. */
function anyUseOf({ usage }) {
  const parts = usage.replace(/…/g, 'SPELL').split(/\[([^[\]]*)\]/)
  const texts = parts.map((part) => anyChoiceIn(part.replace(/[[\]]/g, '')))
  return sequence(...texts.map((text, at) => (at % 2 === 1 ? fc.option(text, { nil: '', freq: 2 }) : text)))
}

const PHRASES = [...TABLE_PHRASES, ...WHO_PHRASES]
const anyUse = sequence(fc.oneof(...PHRASES.map(anyUseOf)), pick('', '', ' anyway'))
const anyJumble = joined(
  ' ',
  fc.oneof(pick(...PHRASES.flatMap(({ verbs }) => verbs)), ...Object.values(SLOTS)),
  6,
)

/** Several lines in a row, since most faults need a fight, a rest or a wound to be there first. */
export const anyLines = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: anyUse },
    { weight: 2, arbitrary: anyLine },
    { weight: 3, arbitrary: sometimesMutated(fc.oneof(anyUse, anyLine, anyJumble), 200) },
  ),
  { minLength: 1, maxLength: 12, size: 'max' },
)
