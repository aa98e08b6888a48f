import { didYouMean, hasName } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import { oneOf } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { GONE } from '../../kernel/command'
import type { Creature } from '../creatures/model'
import { allPresent, creaturesOf } from '../creatures/people'
import { allowsResistance, rulesOf, saveOf } from '../spells/facts'
import type { Spell } from '../spells/model'
import { choicesOf, chosenOutcomes } from '../spells/outcomes'
import { leadingOutcome } from './amounts'
import { summonable, summonListOf } from './summoning'
import { summons, targetsOf, type Landing } from './working'

/** What the GM says of a result must fit the spell. That is checked before any die is thrown. */

function strayTarget(campaign: Campaign, targets: readonly Creature[], asked: Landing): Refusal | undefined {
  const named = [...(asked.saved ?? []), ...(asked.resisted ?? []), ...(asked.missed ?? [])]
  if (!allPresent(campaign, named)) return GONE
  const stray = creaturesOf(campaign, named).find(({ id }) => !targets.some((target) => target.id === id))
  return stray && refuse('notATarget', `${stray.name} is not among the targets. Name them after “on”.`)
}

function badChoice(campaign: Campaign, spell: Spell, { as, count }: Landing): Refusal | undefined {
  if (summons(spell))
    return as === undefined || summonable(campaign, as)
      ? undefined
      : refuse(
          'unknownCreature',
          `There is no creature called “${as}” in the bestiary.${didYouMean(as, summonListOf(spell))}`,
        )
  if (count !== undefined) return refuse('noSummons', `${spell.name} summons nothing.`)
  const choices = choicesOf(rulesOf(spell))
  if (as === undefined || hasName(choices, as)) return undefined
  return refuse(
    'noChoice',
    choices.length > 0
      ? `${spell.name} is cast as ${oneOf(choices)}.`
      : `${spell.name} has no choice for “as” to make.`,
  )
}

/** `byD20` is false where the GM may mark a save against any spell, and give an amount to any. */
export function cannotLand(
  campaign: Campaign,
  caster: Creature,
  spell: Spell | null,
  asked: Landing,
  byD20 = true,
): Refusal | undefined {
  const { on = [], called, saved, resisted, missed, as, count } = asked
  if (!allPresent(campaign, on)) return GONE
  if (!spell)
    return [called, saved, resisted, missed, as, count].every((said) => said === undefined)
      ? undefined
      : refuse(
          'noSpell',
          'A cast by level has no result to apply. Name the spell, or type the damage afterwards.',
        )
  if (called !== undefined && !leadingOutcome(chosenOutcomes(rulesOf(spell), as)))
    return (
      badChoice(campaign, spell, asked) ??
      refuse('noAmount', `${spell.name} has no amount for “for” to give.`)
    )
  if (byD20 && saved?.length && !saveOf(spell)) return refuse('noSave', `${spell.name} allows no save.`)
  if (resisted?.length && !allowsResistance(spell))
    return refuse('noResistance', `${spell.name} allows no spell resistance.`)
  return (
    badChoice(campaign, spell, asked) ??
    strayTarget(campaign, targetsOf(campaign, caster, spell, asked.on), asked)
  )
}
