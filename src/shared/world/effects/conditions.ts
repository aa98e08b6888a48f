import { z } from 'zod'
import { duration, ids } from '../../base/fields'
import { plain, snapshot } from '../../base/plain'
import { objection, type Refusal } from '../../base/refusal'
import { allOf, capitalised } from '../../base/words'
import { command, GONE } from '../../kernel/command'
import { person } from '../../kernel/event'
import { crowded, newId, tell, upheld, type Table } from '../../kernel/table'
import { condition, CONDITION_RULES, ladderOf, type Condition } from '../creatures/conditions'
import { isImmuneTo } from '../creatures/immunities'
import type { Creature } from '../creatures/model'
import { allPresent, creatureCommand, creaturesOf } from '../creatures/people'
import { effectsOn, liftEffect, startEffect } from './effects'
import { hasInfluence, type Effect } from './model'

/** A condition is an effect that carries one, so it is timed, paused, hidden and undone like any other. */

/** Ends a condition on one creature. Whatever else its cause does to them goes on. */
export function liftCondition(
  table: Table,
  creature: Creature,
  lifted: readonly Condition[],
  among: Effect[] = effectsOn(table.campaign, creature.id),
): boolean {
  const causes = among.filter(({ conditions = [] }) => conditions.some((one) => lifted.includes(one)))
  for (const effect of causes) {
    const { conditions = [], on, absent } = plain(effect)
    const left = conditions.filter((one) => !lifted.includes(one))
    if (!hasInfluence({ ...effect, conditions: left })) {
      liftEffect(table, effect, { on: [creature.id] })
      continue
    }
    const isShared = on.length > 1 || Boolean(absent?.length)
    const own = isShared ? splitOff(table, effect, creature) : effect
    own.conditions = left
    tell(table, {
      type: 'conditionLifted',
      who: person(creature),
      condition: allOf(conditions.filter((one) => lifted.includes(one))),
    })
  }
  return causes.length > 0
}

/** Gives one bearer a copy of their own, which ends at the same place in the order. */
function splitOff(table: Table, effect: Effect, { id: who, temporary }: Creature): Effect {
  const { effects, fight } = table.campaign
  const id = newId(table, 'e')
  const copy = { ...snapshot(effect), id, on: [who] }
  delete copy.absent
  effects[id] = copy
  effect.on = effect.on.filter((other) => other !== who)
  if (temporary?.from === effect.id) temporary.from = id
  const place = fight.places[effect.id]
  if (place) {
    fight.places[id] = { ...place }
    fight.order.splice(fight.order.indexOf(effect.id), 0, id)
  }
  return copy
}

const imposition = z.object({
  who: ids,
  condition,
  seconds: duration.optional(),
  hidden: z.boolean().optional(),
})

/** In a group the immune are passed over. Alone, they are an objection. With `anyway` nobody is spared. */
function impose(table: Table, asked: z.output<typeof imposition>): Refusal | undefined {
  const { campaign } = table
  if (!allPresent(campaign, asked.who)) return GONE
  const { immune = [], open = [] } = Object.groupBy(creaturesOf(campaign, asked.who), (one) =>
    isImmuneTo(one, asked.condition) ? 'immune' : 'open',
  )
  const why = `immune to ${CONDITION_RULES[asked.condition].immunity ?? ''}`
  const passesOver = open.length > 0 && !table.anyway
  const objections = immune.map(({ name }) => objection('immune', `${name} is ${why}.`))
  const halt = passesOver ? undefined : upheld(table, objections)
  if (halt) return halt
  const bearers = passesOver ? open : [...open, ...immune]
  startEffect(table, {
    name: capitalised(asked.condition),
    seconds: asked.seconds ?? null,
    on: bearers.map(({ id }) => id),
    conditions: [asked.condition],
    hidden: asked.hidden ?? false,
  })
  if (passesOver) for (const one of immune) tell(table, { type: 'spared', who: person(one), why })
  return crowded(campaign.effects, 'effects')
}

export const conditionCommands = {
  impose: command(imposition.shape, impose),

  /** Any fear ends every fear, as they have become one. */
  lift: creatureCommand({ condition }, (table, creature, asked) => {
    liftCondition(table, creature, ladderOf(asked.condition))
  }),
}
