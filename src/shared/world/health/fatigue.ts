import { plain } from '../../base/plain'
import { HOUR } from '../../base/units'
import type { Campaign, Character } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import type { Table } from '../../kernel/table'
import { routineOf } from '../activity/activity'
import { accrued, accruedAt, type Rates } from '../clock/routine'
import { combined, ladderOf } from '../creatures/conditions'
import { everyone } from '../creatures/roster'
import { liftCondition } from '../effects/conditions'
import { effectsOn, startEffect } from '../effects/effects'
import { tiresUntilRest, type Effect } from '../effects/model'

const REST_TO_EASE = { exhausted: HOUR, fatigued: 8 * HOUR }

const tiring = ({ effects }: Campaign): Effect[] => Object.values(plain(effects)).filter(tiresUntilRest)

const causesFor = (effects: Effect[], { id }: Character): Effect[] =>
  effects.filter(({ on }) => on.includes(id))

/** Ruling: complete rest is sleep or bed rest, and it adds up across a watch or an ambush. */
const restRates = ({ bedRest }: Character): Rates => ({ sleep: 1, light: bedRest ? 1 : 0 })

export function elapseFatigue(campaign: Campaign, elapsed: number): void {
  const { clock } = campaign
  const effects = tiring(campaign)
  for (const character of everyone(campaign)) {
    const causes = causesFor(effects, character)
    const seconds =
      causes.length > 0
        ? (character.respite ?? 0) +
          accrued(routineOf(campaign, character), restRates(character), clock, clock + elapsed)
        : 0
    if (seconds > 0) character.respite = seconds
    else if (character.respite) delete character.respite
  }
}

function easingDue(campaign: Campaign, character: Character, causes: Effect[]): Due[] {
  if (causes.length === 0) return []
  const exhausted = combined(causes.flatMap(({ conditions = [] }) => conditions)).includes('exhausted')
  const needed = REST_TO_EASE[exhausted ? 'exhausted' : 'fatigued'] - (character.respite ?? 0)
  const at = accruedAt(routineOf(campaign, character), restRates(character), campaign.clock, needed)
  if (at === null) return []
  const hidden = causes.every((cause) => cause.hidden)
  const happen = (table: Table): void => {
    delete character.respite
    liftCondition(
      table,
      character,
      ladderOf('fatigued'),
      effectsOn(campaign, character.id).filter(tiresUntilRest),
    )
    if (exhausted)
      startEffect(table, {
        name: 'Fatigued',
        seconds: null,
        on: [character.id],
        conditions: ['fatigued'],
        hidden,
      })
  }
  const label = `${character.name}’s ${exhausted ? 'exhaustion eases to fatigue' : 'fatigue lifts'}`
  return [{ at, phase: 'healing', who: character.id, label, happen }]
}

export function fatigueDues(campaign: Campaign): Due[] {
  const effects = tiring(campaign)
  if (effects.length === 0) return []
  return everyone(campaign).flatMap((one) => easingDue(campaign, one, causesFor(effects, one)))
}
