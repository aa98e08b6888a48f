import type { Id } from '@shared/base/fields'
import { perPart } from '@shared/base/plain'
import { figure } from '@shared/base/words'
import type { Campaign } from '@shared/engine/campaign'
import { intendedActivity } from '@shared/world/activity/activity'
import { conditionWords, hpLeft, statusOf } from '@shared/world/creatures/body'
import { isCharacter, sideOf, type Creature, type Side } from '@shared/world/creatures/model'
import { creatureOf } from '@shared/world/creatures/people'
import { effectsOn } from '@shared/world/effects/effects'
import type { Combatant } from '@shared/world/initiative/model'
import { lineUp } from '@shared/world/initiative/order'
import { isBareCondition } from '../effects/effect-words'

export interface OrderFacts {
  who: Id
  name: string
  count: string
  hp: string
  /** "dying", "shaken, prone" */
  conditions: string
  /** "asleep", "delaying" */
  state: string
  /** The names of the effects on a foe; a character's are on the board. */
  effects: string
  down: boolean
  hidden: boolean
  waiting: Combatant['waiting']
  side: Side
  /** Called up by a spell, and so listed under its caster. */
  summoned: boolean
}

function hpWords(creature: Creature): string {
  const left = hpLeft(creature)
  if (left !== null) return `${figure(left)} hp`
  return creature.wounds > 0 && !isCharacter(creature) ? `took ${creature.wounds}` : ''
}

function stateWords(campaign: Campaign, who: Id, { waiting }: Combatant): string {
  const character = campaign.characters[who]
  if (character && statusOf(character) !== 'ok') return ''
  if (waiting) return waiting === 'delay' ? 'delaying' : 'ready'
  return character && intendedActivity(campaign, character) === 'sleep' ? 'asleep' : ''
}

const ownFacts = perPart((creature: Creature) => ({
  name: creature.name,
  hp: hpWords(creature),
  conditions: conditionWords(creature).join(', '),
  down: statusOf(creature) !== 'ok',
  side: sideOf(creature),
  summoned: !isCharacter(creature) && creature.summoner !== undefined,
}))

export function orderFacts(campaign: Campaign): OrderFacts[] {
  const { combatants, places } = campaign.fight
  return lineUp(campaign.fight).flatMap((who) => {
    const combatant = combatants[who]
    const creature = creatureOf(campaign, who)
    if (!combatant || !creature) return []
    const count = places[who]?.count ?? null
    const effects = isCharacter(creature)
      ? []
      : effectsOn(campaign, who).filter((one) => !isBareCondition(one))
    return {
      ...ownFacts(creature),
      who,
      count: count === null ? '–' : figure(count),
      state: stateWords(campaign, who, combatant),
      effects: effects.map(({ name }) => name).join(', '),
      hidden: combatant.hidden,
      waiting: combatant.waiting,
    }
  })
}
