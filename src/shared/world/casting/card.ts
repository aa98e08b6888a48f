import { chanceToPass, savingFaces } from '../../base/d20'
import { makeDuration } from '../../base/duration'
import { capitalised, percent, someOf } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Creature } from '../creatures/model'
import { modifierWords } from '../creatures/modifiers'
import { statOf } from '../creatures/stats'
import { isRolled, needsConcentration, spellSeconds } from '../spells/duration'
import { allowsResistance, costWords, rangeAt, rulesOf, saveOf } from '../spells/facts'
import { chosenOutcomes, outcomesThat, type Outcome } from '../spells/outcomes'
import { diceAt, hasDice } from '../spells/scaled'
import { amountWords, leadingOutcome, partsWith } from './amounts'
import { saveAgainst } from './defending'
import { dispelDc, dispellable } from './instants'
import { firstVerdict, isHalvedBySave } from './verdicts'
import { summons, targetsOf, type Landing, type Working } from './working'

/** A spell in one caster's hands, before any die is thrown. */

type Hands = Omit<Working, 'caster'>

function saveWords({ spell, d20 }: Hands, outcomes: readonly Outcome[]): string[] {
  const save = spell.save ? saveOf(spell) : undefined
  if (!save || !d20) return []
  const isPartial = outcomes.some(({ save: when }) => when !== undefined)
  const how = outcomes.some(isHalvedBySave) ? 'half' : isPartial ? 'partial' : 'negates'
  return [`${capitalised(save)} ${d20.saveDc} ${how}`]
}

function durationWords({ spell: { duration }, casterLevel, extended }: Hands): string[] {
  const seconds = spellSeconds(duration, casterLevel)
  if (!seconds || isRolled(duration)) return duration ? [duration] : []
  return [
    needsConcentration(duration)
      ? `concentration, up to ${makeDuration(seconds)}`
      : makeDuration(seconds * (extended ? 2 : 1)),
  ]
}

/** Its own figures: "5d6 fire", "Reflex 16 half", "600 ft". */
export function spellFigures(hands: Hands, as?: string): string[] {
  const { spell, casterLevel, d20 } = hands
  const outcomes = chosenOutcomes(rulesOf(spell), as)
  const leading = d20 ? leadingOutcome(outcomes) : undefined
  const bonuses = outcomesThat(d20 ? outcomes : [], 'modify').flatMap(({ sign, amount, modifier, side }) =>
    hasDice(amount) || side === 'foes'
      ? []
      : [modifierWords({ ...modifier, amount: sign * diceAt(amount, casterLevel).plus })],
  )
  const conditions = outcomesThat(outcomes, 'impose').flatMap(({ condition, save }) =>
    save === 'saved' ? [] : [condition],
  )
  return [
    ...(leading ? [amountWords(partsWith(leading, outcomes), hands)] : []),
    ...bonuses,
    ...new Set(conditions),
    ...saveWords(hands, outcomes),
    ...durationWords(hands),
    ...(d20 ? [rangeAt(spell, casterLevel), ...costWords(spell)] : []),
  ].filter(Boolean)
}

function dispelChances(
  campaign: Campaign,
  { casterLevel }: Working,
  creature: Creature,
  outcomes: readonly Outcome[],
): string[] {
  const [dispel] = outcomesThat(outcomes, 'dispel')
  if (!dispel || dispel.most === null) return []
  const bonus = Math.min(dispel.most, casterLevel)
  return dispellable(campaign, creature).map(
    (effect) => `${effect.name} needs ${dispelDc(effect) - bonus} on the die`,
  )
}

function resistanceChance({ spell, caster, casterLevel, d20 }: Working, creature: Creature): string[] {
  const sr = allowsResistance(spell) && creature.id !== caster.id ? statOf(creature, 'sr') : null
  return sr && d20 ? [`resists ${percent(1 - chanceToPass(casterLevel + d20.penetration, sr.value))}`] : []
}

function saveChance({ spell, d20 }: Working, creature: Creature): string[] {
  const which = saveOf(spell)
  if (!which || !d20) return []
  const save = saveAgainst(creature, spell, which)
  return [
    save ? `saves ${percent(savingFaces(save.value, d20.saveDc) / 20)}` : `${capitalised(which)} not known`,
  ]
}

/** What is known of one target beforehand: "saves 25%", "unaffected: immune to fire". */
export function targetChances(
  campaign: Campaign,
  working: Working,
  creature: Creature,
  as?: string,
): string[] {
  const chosen = chosenOutcomes(rulesOf(working.spell), as)
  const { spared, unwilling, remarks, outcomes } = firstVerdict(working, creature, chosen)
  if (spared) return [`unaffected: ${spared}`]
  if (!working.d20 || !unwilling) return remarks
  return [
    ...resistanceChance(working, creature),
    ...saveChance(working, creature),
    ...dispelChances(campaign, working, creature, outcomes),
    ...remarks,
  ]
}

/** For a preview: the spell's figures, and then each target's chances, with those that are alike put together. */
export function foretellResult(campaign: Campaign, working: Working, { on, as }: Landing): string[] {
  const targets = targetsOf(campaign, working.caster, working.spell, on)
  const alike = Map.groupBy(targets, (creature) => targetChances(campaign, working, creature, as).join(', '))
  const figures = spellFigures(working, as).join(', ')
  const isOnNobody = targets.length === 0 && !summons(working.spell)
  return [
    ...(figures ? [`${capitalised(figures)}${isOnNobody ? '; on nobody' : ''}.`] : []),
    ...[...alike].flatMap(([chances, creatures]) => (chances ? [`${someOf(creatures)}: ${chances}.`] : [])),
  ]
}
