import { z } from 'zod'
import { sumOf, type Explained } from '../../base/explained'
import { id, name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { plain } from '../../base/plain'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { listedTime, NO_SPELL, spellChoice, unknownSpell } from '../../world/casting/casting'
import type { Working } from '../../world/casting/working'
import { cannotAct, wouldDie } from '../../world/creatures/body'
import { statOf } from '../../world/creatures/stats'
import { findSpell, lowestLevel } from '../../world/spells/catalogue'
import type { Spell } from '../../world/spells/model'
import { castingCheck, type Calling } from './classes'
import { costOf, dcOf } from './house-rules'
import { hazardChoices, hazardsOf, type Hazard } from './losing'
import { applyMetamagic } from './metamagic'
import type { ManaCharacter } from './model'
import { planPayment, type Payment } from './payment'
import { casterLevelOf, penetrationOf, saveDcOf } from './potency'
import { accessFor, bestCallings } from './repertoire'

export const castChoices = spellChoice.extend({
  ...hazardChoices.shape,
  metamagic: z.array(name).max(20).optional(),
  heighten: whole('The heightened level', 1, 9).optional(),
  from: z.array(id).max(100).optional(),
})
export type CastChoices = z.output<typeof castChoices>

/** All that can be known of a cast before the dice are thrown. */
export interface CastPlan {
  spell: Spell | null
  calling: Calling
  feats: string[]
  level: Explained
  dc: number
  cost: number
  check: Explained
  payment: Payment
  saveDc: Explained
  casterLevel: Explained
  hazards: Hazard[]
  /** The casting time that the spell lists, if it is to be spent. */
  seconds: number
  channelingDc: Explained
  fortitude: Explained
  /** Whether a failed channeling check would kill. */
  lethal: boolean
  objections: Refusal[]
}

interface Chosen {
  spell: Spell | null
  calling: Calling
  level: number
  objections: Refusal[]
}

const KEPT_IN = { spellbook: 'spellbook', known: 'spells known', list: 'class list' }

function chooseSpell(campaign: Campaign, caster: ManaCharacter, choices: CastChoices): Chosen | Refusal {
  const [calling] = bestCallings(campaign, caster)
  if (!calling) return refuse('noPool', `${caster.name} has no mana pool, and cannot cast.`)
  if (choices.spell === undefined) {
    if (choices.level === undefined) return NO_SPELL
    return { spell: null, calling, level: choices.level, objections: [] }
  }
  const spell = findSpell(campaign, choices.spell)
  const anyLevel = spell && lowestLevel(spell)
  if (!spell || anyLevel === undefined) return unknownSpell(campaign, choices.spell, caster.magic.spells)

  const access = accessFor(campaign, caster)(spell)
  if (access?.has) return { spell, ...access, objections: [] }
  const where = KEPT_IN[access?.calling.castsFrom ?? 'list']
  const lacks = objection('notKnown', `${spell.name} is not in ${caster.name}’s ${where}.`)
  return { spell, calling, level: anyLevel, ...access, objections: [lacks] }
}

function channelingDc(campaign: Campaign, cost: number, payment: Payment): Explained {
  const base: [number, string] = [10, 'base']
  if (!payment.adder) return sumOf([base, [cost, 'mana used']])
  return campaign.rules.mana.adderChanneling === 'noMana'
    ? sumOf([base], 'Setting: an adder uses no mana.')
    : sumOf([base, [cost, 'usual cost']], 'Setting: an adder channels the usual cost.')
}

export function planCast(draft: Campaign, who: ManaCharacter, choices: CastChoices): CastPlan | Refusal {
  // Only the payment needs the draft, whose gems it goes on to drain.
  const [campaign, caster] = [plain(draft), plain(who)]
  const rules = campaign.rules.mana
  const chosen = chooseSpell(campaign, caster, choices)
  if (isRefusal(chosen)) return chosen
  const metamagic = applyMetamagic(rules, caster, chosen.level, choices)
  if (isRefusal(metamagic)) return metamagic
  const level = sumOf([[chosen.level, 'spell level'], ...metamagic.parts])
  if (level.value > LIMITS.effectiveLevel)
    return refuse('limit', `That makes level ${level.value}; the most is ${LIMITS.effectiveLevel}.`)
  const cost = costOf(rules, level.value)
  const payment = planPayment(draft, caster, cost, choices.from ?? [])
  if (isRefusal(payment)) return payment

  const { spell, calling } = chosen
  const down = cannotAct(caster)
  const feats = metamagic.parts.map(([, feat]) => feat)
  return {
    spell,
    calling,
    feats,
    level,
    dc: dcOf(rules, level.value),
    cost,
    check: castingCheck(rules, caster, calling, choices.bonus),
    payment,
    saveDc: saveDcOf(caster, calling, spell, choices.heighten ?? chosen.level),
    casterLevel: casterLevelOf(caster, calling, spell),
    hazards: hazardsOf(caster, { ...choices, spell, calling, level: level.value, feats }),
    seconds: listedTime(campaign, spell),
    channelingDc: channelingDc(campaign, cost, payment),
    fortitude: statOf(caster, 'fortitude'),
    lethal: level.value > 0 && wouldDie(caster, level.value),
    objections: [
      ...(down ? [down] : []),
      ...chosen.objections,
      ...metamagic.objections,
      ...payment.objections,
    ],
  }
}

export function workingOf(
  caster: ManaCharacter,
  { spell, casterLevel, saveDc, feats }: CastPlan,
): Working | null {
  return (
    spell && {
      spell,
      caster,
      casterLevel: casterLevel.value,
      d20: { saveDc: saveDc.value, penetration: penetrationOf(caster) },
      empowered: feats.includes('Empower'),
      maximized: feats.includes('Maximize'),
      extended: feats.includes('Extend'),
    }
  )
}
