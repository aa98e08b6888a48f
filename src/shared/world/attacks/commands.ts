import { dequal } from 'dequal'
import { z } from 'zod'
import { d20, id, listOf, whole, type Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { count } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { command, GONE } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, upheld, type Table } from '../../kernel/table'
import { routinesOf } from '../creatures/attacks'
import { cannotAct } from '../creatures/body'
import { DAMAGE_KINDS } from '../creatures/harms'
import type { Creature, Foe } from '../creatures/model'
import { creatureOf, creaturesOf, peopleOf } from '../creatures/people'
import { statOf } from '../creatures/stats'
import { swingResult, type RolledAttack, type Swing } from '../creatures/swings'
import { afterSaveForHalf, wound } from '../health/harm'
import { rollSave } from '../rolls/commands'
import { blowsLanded, judge, judgeAll, withRendJudged } from './judging'
import { rollSwings } from './rolling'

/** Nobody, once they have left the fight. */
export const targetOf = (campaign: Campaign, { target }: { target?: Id }): Creature | undefined =>
  target === undefined ? undefined : creatureOf(campaign, target)

function attackerOf({ foes, characters }: Campaign, who: Id): Foe | Refusal {
  const character = characters[who]
  if (character)
    return refuse('noAttack', `${character.name}’s sheet holds no attacks. Type the damage that they deal.`)
  return foes[who] ?? GONE
}

function undealt(campaign: Campaign, who: Id): { foe: Foe; rolled: RolledAttack } | Refusal {
  const foe = attackerOf(campaign, who)
  if (isRefusal(foe)) return foe
  const { rolled } = foe
  return rolled && !rolled.dealt
    ? { foe, rolled }
    : refuse('noAttack', `${foe.name} has no attack waiting to be dealt.`)
}

function tellAttack(table: Table, foe: Foe, { target, swings }: RolledAttack, amended?: true): void {
  const on = peopleOf(table.campaign, target ? [target] : [])
  // An event outlives the draft that these belong to.
  const copies = JSON.parse(JSON.stringify(swings)) as Swing[]
  tell(table, { type: 'attacked', who: person(foe), on, swings: copies, ...withoutBlanks({ amended }) })
}

export const attackCommands = {
  /** `way` counts the routines of the line, from 0. Without it, the first that can be rolled is. */
  attack: command(
    {
      who: id,
      target: id.optional(),
      full: z.boolean().default(false),
      way: z.int().min(0).optional(),
      rolls: listOf(d20).default([]),
    },
    (table, asked) => {
      const foe = attackerOf(table.campaign, asked.who)
      if (isRefusal(foe)) return foe
      const routines = routinesOf(foe, asked.full)
      const routine =
        asked.way === undefined ? routines.find(({ strikes }) => strikes.length > 0) : routines[asked.way]
      if (!routine?.strikes.length)
        return refuse(
          'noAttack',
          `${foe.name} has no attack to roll. Write one in its figures, such as “Claw +5 melee (1d6+2)”.`,
        )
      const target = targetOf(table.campaign, { target: asked.target ?? foe.target })
      if (asked.target && !target) return GONE
      const halt = upheld(table, [cannotAct(foe)])
      if (halt) return halt

      const swings = judgeAll(rollSwings(table, foe, routine.strikes, asked.rolls), target)
      const rolls = swings.filter(({ roll }) => roll).length
      if (asked.rolls.length > rolls) return refuse('dice', `That attack takes ${count(rolls, 'd20')}.`)
      if (target) foe.target = target.id
      foe.rolled = { swings, ...withoutBlanks({ target: target?.id }) }
      tellAttack(table, foe, foe.rolled)
      return undefined
    },
  ),

  /** An attack that is not yet dealt is judged against the new target, on the same dice. */
  aim: command({ who: id, target: id }, (table, asked) => {
    const foe = attackerOf(table.campaign, asked.who)
    const target = targetOf(table.campaign, asked)
    if (isRefusal(foe)) return foe
    if (!target) return GONE
    if (foe.target !== target.id) tell(table, { type: 'aimed', who: person(foe), on: [person(target)] })
    foe.target = target.id
    const { rolled } = foe
    if (!rolled || rolled.dealt || rolled.target === target.id) return undefined
    rolled.target = target.id
    rolled.swings = judgeAll(rolled.swings, target)
    tellAttack(table, foe, rolled)
    return undefined
  }),

  /** A new die is judged afresh. A result or a damage is the GM's word. */
  amendAttack: command(
    {
      who: id,
      swing: z.int().min(0),
      die: d20.optional(),
      confirm: d20.optional(),
      result: swingResult.optional(),
      damage: whole('Damage', 0, 100_000).optional(),
    },
    (table, { who, swing: at, die, confirm, result, damage }) => {
      const found = undealt(table.campaign, who)
      if (isRefusal(found)) return found
      const { foe, rolled } = found
      const was = rolled.swings[at]
      if (!was) return GONE
      const roll = was.roll && { ...was.roll, die: die ?? was.roll.die, confirm: confirm ?? was.roll.confirm }
      const judged =
        roll && (die ?? confirm) ? judge({ ...was, roll }, targetOf(table.campaign, rolled)) : was
      const swing = { ...judged, result: result ?? judged.result, ...withoutBlanks({ called: damage }) }
      if (dequal(swing, was)) return undefined
      const before = [...rolled.swings]
      rolled.swings[at] = swing
      if (!swing.rend) rolled.swings = withRendJudged(rolled.swings)
      const changed = rolled.swings.filter(
        (one, place) => place === at || one.result !== before[place]?.result,
      )
      tellAttack(table, foe, { ...rolled, swings: changed }, true)
      return undefined
    },
  ),

  /** One roll of damage, and a Reflex save for half. It is rolled for whoever is in neither `saved` nor `failed`. */
  breathe: command(
    {
      who: id,
      on: listOf(id),
      amount: whole('Damage', 1, 100_000),
      of: z.enum(DAMAGE_KINDS).optional(),
      dc: whole('A DC', 1, 200),
      saved: listOf(id).default([]),
      failed: listOf(id).default([]),
    },
    (table, { who, on, amount, of, dc, saved, failed }) => {
      const foe = attackerOf(table.campaign, who)
      if (isRefusal(foe)) return foe
      const targets = creaturesOf(table.campaign, [...new Set([...on, ...saved])])
      if (targets.length === 0) return refuse('noTarget', `Say whom ${foe.name} breathes on.`)
      const isRolled = (one: Creature): boolean => !saved.includes(one.id) && !failed.includes(one.id)
      const unknown = targets.find((one) => isRolled(one) && !statOf(one, 'reflex'))
      if (unknown)
        return refuse(
          'unjudged',
          `${unknown.name}’s Reflex save is not known. Say who saved, or “saved none”.`,
        )
      const halt = upheld(table, [cannotAct(foe)])
      if (halt) return halt

      tell(table, { type: 'breathed', who: person(foe), on: targets.map(person) })
      for (const target of targets) {
        const held = isRolled(target)
          ? rollSave(table, target, { save: 'reflex', dc })
          : saved.includes(target.id)
        wound(table, target, {
          ...afterSaveForHalf(target, amount, { held: held === true, isReflex: true }),
          kind: of,
        })
      }
      return undefined
    },
  ),

  dealAttack: command({ who: id, reduced: z.boolean().default(true) }, (table, { who, reduced }) => {
    const found = undealt(table.campaign, who)
    if (isRefusal(found)) return found
    const { foe, rolled } = found
    const target = targetOf(table.campaign, rolled)
    if (!target) return refuse('noTarget', `Say whom ${foe.name} attacks.`)
    if (rolled.swings.some(({ result }) => result === null))
      return refuse(
        'unjudged',
        `${target.name}’s armour class is not known. Say in the acting panel which attacks hit.`,
      )
    const blows = blowsLanded(rolled.swings, reduced)
    if (blows.length === 0) return refuse('noDamage', `${foe.name}’s attack does no damage.`)
    rolled.dealt = true
    tell(table, { type: 'attackDealt', who: person(foe), on: [person(target)] })
    for (const blow of blows) wound(table, target, blow)
    return undefined
  }),
}
