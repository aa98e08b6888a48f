import { modifier } from '../../base/d20'
import { atLeast, sumOf, total, type Explained } from '../../base/explained'
import { plain } from '../../base/plain'
import { capitalised } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { routineOf } from '../../world/activity/activity'
import type { Activity } from '../../world/activity/model'
import { accrued, accruedAt, type Rates } from '../../world/clock/routine'
import { lastingScore } from '../../world/creatures/scores'
import { callingsOf } from './classes'
import type { PoolChange } from './events'
import type { ManaRules } from './house-rules'
import { manaCharacters, POINT, type ManaCharacter } from './model'
import { capacityOf } from './pool'

export function hourlyRate(rules: ManaRules, character: ManaCharacter, activity: Activity): Explained {
  const base: [number, string] = [rules.rates[activity], `for ${capitalised(activity)}`]
  if (rules.recovery === 'flat') return sumOf([base], 'Setting: flat rates.')
  const levels = total(callingsOf(rules, character).map((calling) => calling.castingLevels))
  const scaled = sumOf(
    [
      base,
      [modifier(lastingScore(character, 'con')), 'Con'],
      [Math.floor(levels / 2), 'for half the casting level'],
    ],
    'Setting: rates grow with Con and level.',
  )
  return atLeast(1, scaled)
}

/** A point an hour is one 3600th a second. */
const ratesOf = (rules: ManaRules, character: ManaCharacter): Rates => ({
  sleep: hourlyRate(rules, character, 'sleep').value,
  light: hourlyRate(rules, character, 'light').value,
  heavy: hourlyRate(rules, character, 'heavy').value,
})

/** When the pool will hold `points`, if nothing changes; null if it never will. */
export function manaReachedAt(campaign: Campaign, character: ManaCharacter, points: number): number | null {
  const rules = plain(campaign.rules.mana)
  if (points * POINT > capacityOf(rules, character)) return null
  const missing = points * POINT - character.magic.pool
  return accruedAt(routineOf(campaign, character), ratesOf(rules, character), campaign.clock, missing)
}

export function fullAt(campaign: Campaign, character: ManaCharacter): number | null {
  const capacity = capacityOf(campaign.rules.mana, character)
  return character.magic.pool < capacity ? manaReachedAt(campaign, character, capacity / POINT) : null
}

/** One act has one record of what time did to each pool, however many jumps it took. */
export function poolChange(table: Table, character: ManaCharacter, until = table.campaign.clock): PoolChange {
  const told = table.events.find((event) => event.type === 'recovered')
  const pools = told?.pools ?? []
  if (told) told.until = until
  else tell(table, { type: 'recovered', until, pools })
  const known = pools.find(({ who }) => who.id === character.id)
  const { pool } = character.magic
  const change = known ?? { who: person(character), before: pool, after: pool, waste: 0 }
  if (!known) pools.push(change)
  return change
}

export function recover(table: Table, seconds: number): void {
  const { campaign } = table
  const rules = plain(campaign.rules.mana)
  for (const character of manaCharacters(campaign)) {
    const capacity = capacityOf(rules, character)
    if (capacity === 0) continue
    const routine = routineOf(campaign, character)
    const gain = accrued(routine, ratesOf(rules, character), campaign.clock, campaign.clock + seconds)
    const kept = Math.min(gain, capacity - character.magic.pool)
    const change = poolChange(table, character, campaign.clock + seconds)
    character.magic.pool += kept
    change.after = character.magic.pool
    change.waste += gain - kept
  }
}

export function recoveryDues(campaign: Campaign): Due[] {
  return manaCharacters(campaign).flatMap((character): Due[] => {
    // Someone storing mana fills up again after every point, which is no news.
    const at = character.task?.pace === 'unbroken' ? null : fullAt(campaign, character)
    if (at === null) return []
    const happen = (table: Table): void => {
      tell(table, { type: 'full', who: person(character) })
    }
    return [
      { at, phase: 'recovery', who: character.id, label: `${character.name} is full`, aside: true, happen },
    ]
  })
}
