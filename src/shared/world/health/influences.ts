import { dequal } from 'dequal'
import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { plain } from '../../base/plain'
import type { Campaign } from '../../engine/campaign'
import { numberOfId } from '../../kernel/draws'
import type { Table } from '../../kernel/table'
import type { Creature, Influence } from '../creatures/model'
import { creatureOf } from '../creatures/people'
import { hasInfluence } from '../effects/model'

/** Each creature's list of what bears on it, worked out from the effects and the worn items. */
export function influencesByBearer({
  effects,
  items,
}: Pick<Campaign, 'effects' | 'items'>): Map<Id, Influence[]> {
  const byBearer = new Map<Id, Influence[]>()
  function add(who: Id, influence: Influence): void {
    byBearer.set(who, [...(byBearer.get(who) ?? []), withoutBlanks(influence)])
  }
  for (const item of Object.values(items))
    if (item.kind === 'gear' && item.worn && item.holder !== null && hasInfluence(item))
      add(item.holder, { id: item.id, name: item.name, modifiers: item.modifiers, worn: true })
  for (const { id, name, on, modifiers, conditions, grants, hidden } of Object.values(effects).filter(
    hasInfluence,
  ))
    for (const who of on) add(who, { id, name, modifiers, conditions, grants, hidden: hidden || undefined })
  // The order of a record's keys is not kept by undo.
  for (const list of byBearer.values()) list.sort((a, b) => numberOfId(a.id) - numberOfId(b.id))
  return byBearer
}

/** Brings creatures up to date with the effects and items. Temporary hit points end with their spell. */
export function refreshInfluences({ campaign }: Table, creatures: readonly Creature[]): void {
  const effects = plain(campaign.effects)
  const byBearer = influencesByBearer({ effects, items: plain(campaign.items) })
  for (const seen of creatures) {
    const influences = byBearer.get(seen.id)
    const from = seen.temporary?.from
    const isSpent = from !== undefined && !effects[from]?.on.includes(seen.id)
    const creature =
      isSpent || !dequal(influences, plain(seen.influences)) ? creatureOf(campaign, seen.id) : undefined
    if (!creature) continue
    if (isSpent) delete creature.temporary
    if (influences) creature.influences = structuredClone(influences)
    else delete creature.influences
  }
}
