import { featKey } from '../../base/d20'
import { didYouMean, hasName } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { ABILITIES } from '../../world/creatures/abilities'
import { allDomains } from '../../world/spells/catalogue'
import { metamagicNames } from './metamagic'
import { STORE_MANA } from './sitting'

/** A score no higher than this is likelier to be a modifier. */
const HIGHEST_MODIFIER = 5

/** Any feat is allowed, so one is queried only when it is a slip away from a known one. */
export function manaDoubts(campaign: Campaign, sheet: Sheet): string[] {
  const { name = '', feats = [], domains = [] } = sheet
  const rules = campaign.rules.mana
  const scores = ABILITIES.flatMap((one) => sheet[one] ?? [])
  const areModifiers = scores.length > 0 && scores.every((score) => score <= HIGHEST_MODIFIER)
  const knownFeats = [...metamagicNames(rules), STORE_MANA]
  const slips = (typed: string[], known: string[], effect: string): string[] =>
    typed.flatMap((one) =>
      didYouMean(one, known) ? [`${name}: “${one}” ${effect}.${didYouMean(one, known)}`] : [],
    )
  return [
    ...(areModifiers ? [`${name}: the abilities look like modifiers, but are read as scores.`] : []),
    ...slips(
      feats.map(featKey).filter((one) => !hasName(knownFeats, one)),
      knownFeats,
      'is not a feat that Manaboard uses',
    ),
    ...domains
      .filter((one) => !hasName(allDomains(campaign), one))
      .map((one) => `${name}: no spell is in the ${one} domain.`),
  ]
}
