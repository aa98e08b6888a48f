import type { Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { withoutBlanks } from '../../base/objects'
import { HOUR } from '../../base/units'
import type { Campaign } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { wake } from '../activity/activity'
import { dropsAtZero, hitPointsOf, hpLeft, isDying, nonlethalOf, statusOf } from '../creatures/body'
import type { DamageKind } from '../creatures/harms'
import { defencesOf } from '../creatures/immunities'
import { isCharacter, type Creature } from '../creatures/model'
import { imposedOn } from '../creatures/scores'
import { isHelpless } from '../creatures/stats'
import { liftCondition } from '../effects/conditions'
import { hasSpentTemporary } from './influences'

/** Damage and healing, for anyone. What follows from them is the reconciliation's to tell. */

export interface Blow {
  amount: number
  kind?: DamageKind
  /** What has already been done to the amount: "half". */
  notes?: string[]
  /** Whether damage reduction counts against it. Only the GM knows what the weapon is made of. */
  reduced?: boolean
}

/** For someone whose hit points are not kept, the damage that they carry is told instead. */
export const tally = ({ maxHp, wounds }: Creature): { carried?: number } =>
  maxHp === null ? { carried: wounds } : {}

/** What is left of an amount after a save for half, and evasion. */
export function afterSaveForHalf(
  creature: Creature,
  amount: number,
  { held, isReflex }: { held: boolean; isReflex: boolean },
): { amount: number; notes: string[] } {
  const canEvade = isReflex && !isHelpless(creature)
  const evasion = canEvade ? defencesOf(creature).evasion : undefined
  const half = { amount: Math.floor(amount / 2), notes: [`half of ${amount}`] }
  if (held) return evasion ? { amount: 0, notes: ['evasion'] } : half
  return evasion === 'improved'
    ? { ...half, notes: [...half.notes, 'improved evasion'] }
    : { amount, notes: [] }
}

/** Damage reduction is no help against energy. */
function afterReduction(creature: Creature, blow: Blow): Blow {
  const { amount, kind = 'nonlethal', notes = [], reduced } = blow
  const reduction = reduced && kind === 'nonlethal' && defencesOf(creature).reduction
  if (!reduction) return blow
  return {
    ...blow,
    amount: Math.max(0, amount - parseInt(reduction)),
    notes: [...notes, `damage reduction ${reduction}`],
  }
}

/** Resistance comes first, then vulnerability. */
export function afterDefences(creature: Creature, blow: Blow): { amount: number; notes: string[] } {
  const { amount, kind, notes = [] } = afterReduction(creature, blow)
  if (!kind) return { amount, notes }
  const { immune, resist, vulnerable } = defencesOf(creature)
  if (immune.has(kind)) return { amount: 0, notes: [...notes, `immune to ${kind}`] }
  if (kind === 'nonlethal') return { amount, notes }
  const resisted = resist[kind] ?? 0
  const through = Math.max(0, amount - resisted)
  const isVulnerable = vulnerable.has(kind)
  return {
    amount: isVulnerable ? Math.floor(through * 1.5) : through,
    notes: [
      ...notes,
      ...(resisted ? [`resists ${resisted} ${kind}`] : []),
      ...(isVulnerable ? [`vulnerable to ${kind}`] : []),
    ],
  }
}

/** Gives how much of the damage they took. */
function spendTemporary(creature: Creature, amount: number): number {
  const { temporary } = creature
  if (!temporary) return 0
  const spent = Math.min(amount, temporary.hp)
  if (spent === temporary.hp) delete creature.temporary
  else temporary.hp -= spent
  return spent
}

/** A foe that has dropped takes no more, unless it regenerates. */
function addWounds(creature: Creature, amount: number, kind: DamageKind | undefined): void {
  const { regeneration } = defencesOf(creature)
  const most = dropsAtZero(creature) && !regeneration ? hpLeft(creature) : null
  creature.wounds += Math.min(most ?? Infinity, amount)
  creature.stable = false
  if (isCharacter(creature)) delete creature.hpCutOff
  if (regeneration?.except.some((energy) => energy === kind)) creature.burns = (creature.burns ?? 0) + amount
}

export function setNonlethal({ clock }: Campaign, creature: Creature, points: number): void {
  const healsAt = creature.nonlethal?.healsAt ?? clock + HOUR
  if (points > 0) creature.nonlethal = { points: Math.min(points, LIMITS.nonlethal), healsAt }
  else delete creature.nonlethal
}

export function wound(table: Table, creature: Creature, blow: Blow): void {
  const { kind } = blow
  const { amount, notes: defended } = afterDefences(creature, blow)
  const absorbed = kind === 'nonlethal' ? 0 : spendTemporary(creature, amount)
  if (kind === 'nonlethal') setNonlethal(table.campaign, creature, nonlethalOf(creature) + amount)
  else if (amount > absorbed) addWounds(creature, amount - absorbed, kind)
  const notes = absorbed > 0 ? [...defended, `${absorbed} from temporary hit points`] : defended
  const nonlethal = kind === 'nonlethal' ? nonlethalOf(creature) : undefined
  tell(table, {
    type: 'damaged',
    who: person(creature),
    amount,
    hp: hpLeft(creature),
    ...tally(creature),
    ...withoutBlanks({ of: kind, notes, nonlethal }),
  })
  if (amount === 0) return
  if (imposedOn(creature).includes('asleep')) liftCondition(table, creature, ['asleep'])
  if (isCharacter(creature)) wake(table, creature)
}

/** Closes wounds, and gives how many. Burns close last. */
export function closeWounds(creature: Creature, most: number): number {
  const hp = hitPointsOf(creature)
  const open = hp ? Math.max(0, hp.max.value - hp.current) : creature.wounds
  const closed = Math.min(most, open)
  creature.wounds = open - closed
  if (creature.wounds === 0) delete creature.burns
  else if (creature.burns) creature.burns = Math.min(creature.burns, creature.wounds)
  if (closed > 0) creature.stable = true
  return closed
}

/** Any cure also takes away as much nonlethal damage. It closes no more wounds than are `curable`. */
export function heal(
  table: Table,
  creature: Creature,
  asked: number,
  notes: string[] = [],
  curable = asked,
): void {
  const amount = closeWounds(creature, curable)
  const bruises = Math.min(asked, nonlethalOf(creature))
  setNonlethal(table.campaign, creature, nonlethalOf(creature) - bruises)
  creature.stable = true
  if (!isCharacter(creature)) delete creature.down
  const all = bruises > 0 ? [...notes, `and of ${bruises} nonlethal`] : notes
  tell(table, {
    type: 'healed',
    who: person(creature),
    amount,
    hp: hpLeft(creature),
    ...tally(creature),
    ...withoutBlanks({ notes: all }),
  })
}

/** Ruling: they do not add up, so the larger stand. */
export function giveTemporary(table: Table, creature: Creature, hp: number, from?: Id): void {
  // A recast has just ended the spell that gave the old ones.
  const had = hasSpentTemporary(table.campaign.effects, creature) ? 0 : (creature.temporary?.hp ?? 0)
  if (hp > had) creature.temporary = withoutBlanks({ hp, from })
  tell(table, { type: 'temporary', who: person(creature), hp, had })
}

/** Fast healing and regeneration, as a turn starts. */
export function regenerate(table: Table, creature: Creature): void {
  if ((creature.wounds === 0 && !creature.nonlethal) || statusOf(creature) === 'dead') return
  const { fastHealing, regeneration } = defencesOf(creature)
  const isMarkedDown = !isCharacter(creature) && creature.down === true
  const isOut = isMarkedDown || (dropsAtZero(creature) && !regeneration && hpLeft(creature) === 0)
  const points = regeneration?.points ?? 0
  const curable = Math.min(points, creature.wounds - (creature.burns ?? 0)) + fastHealing
  const asked = creature.nonlethal ? points + fastHealing : curable
  if (isOut || asked === 0) return
  heal(table, creature, asked, [regeneration ? 'regeneration' : 'fast healing'], curable)
}

export function stabilise(table: Table, creature: Creature): void {
  if (!isDying(creature)) return
  creature.stable = true
  tell(table, { type: 'stabilised', who: person(creature) })
}
