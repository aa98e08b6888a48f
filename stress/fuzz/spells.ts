import * as fc from 'fast-check'
import { newCampaign } from '@shared/engine/campaign'
import { allSpells } from '@shared/world/spells/catalogue'
import { outcomeLines } from '@shared/world/spells/reading-outcomes'
import { joined, pick, sometimesMutated, withAnyNumbers } from './mutation'

const SPELLS = allSpells(newCampaign('Fuzz'))

/** The shipped spells use every form that there is, so they are the grammar. */
const anyOf = (texts) =>
  pick(...new Set(texts)).chain((text) => fc.oneof(fc.constant(text), withAnyNumbers(text)))

const outcome = anyOf(
  SPELLS.flatMap(({ outcomes }) => outcomeLines(outcomes)).filter((line) => !line.startsWith('note ')),
)
const duration = anyOf(SPELLS.map((spell) => spell.duration))

export const anySpellText = fc.oneof(
  { weight: 4, arbitrary: fc.record({ outcomes: sometimesMutated(joined(' | ', outcome, 3), 500) }) },
  fc.record({ outcomes: outcome, duration: sometimesMutated(duration, 50) }),
)
