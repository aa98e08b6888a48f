import { featKey } from '../../base/d20'
import { didYouMean, hasName } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { allDomains } from '../../world/spells/catalogue'
import { findClass } from './classes'
import { metamagicNames } from './metamagic'
import { STORE_MANA } from './sitting'

/** Any class or feat is allowed, so one is queried only when it is a slip away from a known one. */
export function manaDoubts(
  campaign: Campaign,
  { name = '', classes = [], feats = [], domains = [] }: Sheet,
): string[] {
  const rules = campaign.rules.mana
  const casters = rules.classes.map((one) => one.name)
  const knownFeats = [...metamagicNames(rules), STORE_MANA]
  const slips = (typed: string[], known: string[], effect: string): string[] =>
    typed.flatMap((one) =>
      didYouMean(one, known) ? [`${name}: “${one}” ${effect}.${didYouMean(one, known)}`] : [],
    )
  return [
    ...slips(
      classes.map((one) => one.name).filter((one) => !findClass(rules, one)),
      casters,
      'gives no mana',
    ),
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
