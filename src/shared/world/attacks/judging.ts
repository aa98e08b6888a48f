import { sumOf, total, type Explained } from '../../base/explained'
import { counting } from '../creatures/attacks'
import { typeOf } from '../creatures/defences'
import { kindOfCreature } from '../creatures/immunities'
import type { Creature } from '../creatures/model'
import { isHelpless, statOf } from '../creatures/stats'
import type { DamageRoll, Swing } from '../creatures/swings'
import { afterDefences, type Blow } from '../health/harm'

/** Whether an attack hits, and what it then does. */

function armourAgainst(target: Creature, { reach, touch }: Pick<Swing, 'reach' | 'touch'>): Explained | null {
  const ac = statOf(target, touch ? 'touch' : 'ac')
  if (!ac) return null
  const { parts, note } = counting(ac, target, 'ac', `against ${reach} attacks`)
  return sumOf(reach === 'melee' && isHelpless(target) ? [...parts, [-4, 'helpless, in melee']] : parts, note)
}

const NO_VITALS = ['undead', 'construct', 'ooze', 'plant', 'elemental']

function isImmuneToCriticals(target: Creature): boolean {
  const kind = kindOfCreature(target)
  const said = (target.defences ?? '').toLowerCase()
  return (
    NO_VITALS.some((type) => type === typeOf(kind) || said.includes(`${type} traits`)) ||
    /\bswarm\b/i.test(kind) ||
    /(?:immun|not subject)[^;.]{0,80}\bcritical/.test(said)
  )
}

/** Null if that cannot be told. A natural 1 or 20 needs no armour class. */
function lands(die: number, bonus: number, ac: number | undefined): boolean | null {
  if (die === 1 || die === 20) return die === 20
  return ac === undefined ? null : die + bonus >= ac
}

function resultOf(hits: boolean | null, isCritical: boolean): Swing['result'] {
  if (hits === null) return null
  if (!hits) return 'miss'
  return isCritical ? 'critical' : 'hit'
}

export function judge(swing: Swing, target: Creature | undefined): Swing {
  const { roll } = swing
  if (!roll) return { ...swing, result: 'hit' }
  const ac = target && armourAgainst(target, swing)?.value
  const hits = lands(roll.die, roll.bonus, ac)
  const threatens =
    roll.die >= roll.threat && swing.weapon.length > 0 && !(target && isImmuneToCriticals(target))
  const isCritical = threatens && lands(roll.confirm, roll.bonus, ac) === true
  const judged: Swing = { ...swing, ac, result: resultOf(hits, isCritical) }
  if (ac === undefined) delete judged.ac
  return judged
}

export const isHit = ({ result }: Swing): boolean => result === 'hit' || result === 'critical'

/** A rend follows its claws, however they came to hit. */
export function withRendJudged(swings: readonly Swing[]): Swing[] {
  const claws = swings.filter(({ name }) => name === swings[0]?.name)
  const hits = claws.filter(isHit).length
  const open = claws.filter(({ result }) => result === null).length
  const isUnsettled = hits < 2 && hits + open >= 2
  const result = resultOf(isUnsettled ? null : hits >= 2, false)
  return swings.map((swing) => (swing.rend ? { ...swing, result } : swing))
}

export const judgeAll = (swings: readonly Swing[], target: Creature | undefined): Swing[] =>
  withRendJudged(swings.map((one) => judge(one, target)))

export const weaponRolls = ({ weapon, result }: Swing): DamageRoll[] =>
  result === 'critical' ? weapon : weapon.slice(0, 1)

/** Penalties never bring a hit below 1. */
export function weaponDamage(swing: Swing): number {
  const rolls = weaponRolls(swing)
  return swing.called ?? (rolls.length > 0 ? Math.max(1, total(rolls.map(({ value }) => value))) : 0)
}

/** What it does if it hits. Damage reduction is no help against a touch. */
export function blowsOf(swing: Swing, reduced = false): Blow[] {
  return [
    { amount: weaponDamage(swing), kind: swing.weapon[0]?.kind, reduced: reduced && !swing.touch },
    ...swing.extras.map(({ value, kind }) => ({ amount: value, kind })),
  ].filter(({ amount }) => amount > 0)
}

export const blowsLanded = (swings: readonly Swing[], reduced: boolean): Blow[] =>
  swings.filter(isHit).flatMap((swing) => blowsOf(swing, reduced))

/** What the target would take, blow by blow. */
export function damageTo(target: Creature, swings: readonly Swing[], reduced: boolean): Explained {
  return sumOf(
    blowsLanded(swings, reduced).map((blow) => {
      const { amount, notes } = afterDefences(target, blow)
      const label = blow.kind ?? 'damage'
      return [amount, notes.length > 0 ? `${label} of ${blow.amount} (${notes.join(', ')})` : label]
    }),
  )
}
