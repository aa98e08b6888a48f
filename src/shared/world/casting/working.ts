import { z } from 'zod'
import { id, name, whole, type Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import type { Campaign } from '../../engine/campaign'
import { statusOf } from '../creatures/body'
import { areFriends, isAway, sideOf, type Creature } from '../creatures/model'
import { allCreatures, creaturesOf } from '../creatures/people'
import { isFighting } from '../initiative/model'
import { lineUp } from '../initiative/order'
import { rulesOf, stanceOf } from '../spells/facts'
import type { Spell } from '../spells/model'
import { outcomesThat } from '../spells/outcomes'

/** A spell that has worked and is about to land, whoever or whatever cast it. */
export interface Working {
  spell: Spell
  caster: Creature
  casterLevel: number
  /** Null in a system with no d20 figures, where the GM says who saved, and gives any amount. */
  d20: { saveDc: number; penetration: number } | null
  empowered?: boolean
  maximized?: boolean
  extended?: boolean
  /** The seconds that durations with dice have already come to. */
  lengths?: Record<string, number>
}

const someTargets = z.array(id).max(LIMITS.people)

/** The GM's word on one target, in a review. */
const mark = z.object({ saved: z.boolean(), resisted: z.boolean(), spared: z.boolean() }).partial()
export type Mark = z.output<typeof mark>

/** What the GM can say of a spell's result. What is left out is rolled, or asked. */
export const landing = z
  .object({
    /** Empty if a correction has taken away all who were named. */
    on: someTargets,
    /** Whether its timer is kept from the players. Unless told, that follows from who casts it. */
    hidden: z.boolean(),
    /** The amount that the player calls, after metamagic and before saves. */
    called: whole('The amount', 0, 100_000),
    saved: someTargets,
    resisted: someTargets,
    missed: someTargets,
    /** Unlike those lists, these leave the other targets' dice as they fell. */
    marks: z.record(id, mark),
    /** One of the spell's choices, or the creature to summon. */
    as: name,
    count: whole('The number summoned', 1, LIMITS.summoned),
    /** Whether to show the result before it lands. */
    review: z.boolean(),
  })
  .partial()
export type Landing = z.output<typeof landing>

/** Those who could be in one spell's reach: the fight, if the caster is in it; else the party and whoever is with it. */
function company(campaign: Campaign, caster: Creature): Creature[] {
  const present = isFighting(campaign.fight, caster.id)
    ? creaturesOf(campaign, lineUp(campaign.fight))
    : allCreatures(campaign).filter(
        (one) =>
          one.id === caster.id ||
          (areFriends(one, caster) && sideOf(one) !== 'foe' && !isAway(one) && !isAway(caster)),
      )
  return present.filter((one) => statusOf(one) !== 'dead')
}

export const summons = (spell: Spell): boolean => outcomesThat(rulesOf(spell).outcomes, 'summon').length > 0

/** With none named, a helpful spell is on its caster or the caster's side, and a hostile one on nobody. */
export function targetsOf(
  campaign: Campaign,
  caster: Creature,
  spell: Spell,
  on?: readonly Id[],
): Creature[] {
  if (on) return creaturesOf(campaign, [...new Set(on)])
  const stance = stanceOf(spell)
  // Nobody raises themselves.
  if (stance === 'hostile' || outcomesThat(rulesOf(spell).outcomes, 'summon', 'raise').length > 0) return []
  if (stance === 'helpful') return [caster]
  return company(campaign, caster).filter((one) => stance === 'both' || areFriends(one, caster))
}
