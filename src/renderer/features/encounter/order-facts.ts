import type { Id } from '@shared/base/fields'
import { figure } from '@shared/base/words'
import type { Campaign } from '@shared/engine/campaign'
import { intendedActivity } from '@shared/world/activity/activity'
import { conditionWords, hpLeft, statusOf } from '@shared/world/creatures/body'
import { isCharacter, sideOf, type Creature, type Side } from '@shared/world/creatures/model'
import { creatureOf } from '@shared/world/creatures/people'
import { canAct } from '@shared/world/fights/turns'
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
  return left !== null
    ? `${figure(left)} hp`
    : creature.wounds && !isCharacter(creature)
      ? `took ${creature.wounds}`
      : ''
}

function stateWords(campaign: Campaign, who: Id, { waiting }: Combatant): string {
  const character = campaign.characters[who]
  if (character && statusOf(character) !== 'ok') return ''
  if (waiting) return waiting === 'delay' ? 'delaying' : 'ready'
  return character && intendedActivity(campaign, character) === 'sleep' ? 'asleep' : ''
}

export function orderFacts(campaign: Campaign): OrderFacts[] {
  const { combatants, places } = campaign.fight
  const targets = Object.values(campaign.effects)
    .filter((effect) => !isBareCondition(effect))
    .flatMap(({ name, on }) => on.map((who) => ({ who, name })))
  const effects = Map.groupBy(targets, ({ who }) => who)
  return lineUp(campaign.fight).flatMap((who) => {
    const combatant = combatants[who]
    const creature = creatureOf(campaign, who)
    if (!combatant || !creature) return []
    const count = places[who]?.count ?? null
    return {
      who,
      name: creature.name,
      count: count === null ? '–' : figure(count),
      hp: hpWords(creature),
      conditions: conditionWords(creature).join(', '),
      state: stateWords(campaign, who, combatant),
      effects: (isCharacter(creature) ? [] : (effects.get(who) ?? [])).map(({ name }) => name).join(', '),
      down: !canAct(campaign, who),
      hidden: combatant.hidden,
      waiting: combatant.waiting,
      side: sideOf(creature),
      summoned: campaign.foes[who]?.summoner !== undefined,
    }
  })
}
