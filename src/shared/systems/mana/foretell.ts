import { makeDuration } from '../../base/duration'
import { isRefusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import type { PlainCommand } from '../../engine/commands'
import type { Casting } from '../../kernel/system'
import { foretellResult } from '../../world/casting/card'
import type { Working } from '../../world/casting/working'
import { oddsWords } from './advice'
import { planCast, workingOf, type CastPlan } from './cast-plan'
import { castingCheck } from './classes'
import { hazardWords } from './losing'
import { usesMana, type ManaCharacter } from './model'
import { oddsOf } from './odds'
import { casterLevelOf } from './potency'
import { bestCallings } from './repertoire'
import { concentrationOf } from './sitting'

/** What the manifest says of a caster and a cast, before any die is thrown. */

export function castingStats(
  campaign: Campaign,
  caster: ManaCharacter,
): ReturnType<Casting<ManaCharacter>['stats']> {
  const [calling] = bestCallings(campaign, caster)
  if (!calling) return {}
  return {
    casting: castingCheck(campaign.rules.mana, caster, calling).value,
    concentration: concentrationOf(caster).value,
    casterLevel: casterLevelOf(caster, calling, null).value,
  }
}

export const priceOf = ({ payment, cost }: CastPlan): string =>
  payment.adder ? `a use of ${payment.adder.name}` : `${cost} mana`

export function inHand(
  campaign: Campaign,
  caster: ManaCharacter,
  spell: string,
): { working: Working; price: string } | undefined {
  const plan = planCast(campaign, caster, { spell })
  if (isRefusal(plan)) return undefined
  const working = workingOf(caster, plan)
  return working ? { working, price: priceOf(plan) } : undefined
}

export function foretellCast(campaign: Campaign, command: PlainCommand): string[] {
  if (command.type !== 'cast') return []
  const caster = campaign.characters[command.who]
  if (!caster || !usesMana(caster)) return []
  const plan = planCast(campaign, caster, command)
  if (isRefusal(plan)) return []
  const spell = plan.spell?.name ?? `a level ${plan.level.value} spell`
  const seconds = command.taking ?? plan.seconds
  const terms = [
    priceOf(plan),
    ...(seconds > 0 ? [makeDuration(seconds)] : []),
    ...plan.hazards.map(hazardWords),
    `DC ${plan.dc}`,
  ]
  const [working, odds] = [workingOf(caster, plan), oddsOf(plan, command)]
  return [
    `${caster.name} casts ${spell}: ${terms.join(', ')}; ${oddsWords(odds)}.`,
    ...(working && odds.works > 0 ? foretellResult(campaign, working, command) : []),
  ]
}
