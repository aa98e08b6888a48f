import { dequal } from 'dequal'
import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { perPart, plain } from '../../base/plain'
import type { Campaign, Item } from '../../engine/campaign'
import type { Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import type { Creature, Influence } from '../creatures/model'
import { creatureOf } from '../creatures/people'
import { hasInfluence, influenceWords, type Effect } from '../effects/model'

type Sources = Pick<Campaign, 'effects' | 'items'>

const sortKey = perPart((one: Influence) => [one.name, influenceWords(one), one.worn, one.hidden].join('\n'))

const ENGLISH = new Intl.Collator('en')

/** The order of a record's keys is not kept by undo, nor are ids by an export. */
const inFixedOrder = (a: Influence, b: Influence): number => ENGLISH.compare(sortKey(a), sortKey(b))

const settled = (influence: Influence): Influence => Object.freeze(withoutBlanks(influence))

const ofItem = perPart((item: Item): Influence | undefined =>
  item.kind === 'gear' && item.worn && hasInfluence(item)
    ? settled({ name: item.name, modifiers: item.modifiers, worn: true })
    : undefined,
)

const ofEffect = perPart((effect: Effect): Influence | undefined => {
  const { name, modifiers, conditions, grants, hidden } = effect
  return hasInfluence(effect)
    ? settled({ name, modifiers, conditions, grants, hidden: hidden || undefined })
    : undefined
})

/** Each creature's list of what bears on it, worked out from the effects and the worn items. */
export function influencesByBearer({ effects, items }: Sources): Map<Id, Influence[]> {
  const byBearer = new Map<Id, Influence[]>()
  function add(who: Id | null, influence: Influence | undefined): void {
    if (who !== null && influence) byBearer.set(who, [...(byBearer.get(who) ?? []), influence])
  }
  for (const item of Object.values(items)) add(item.holder, ofItem(item))
  for (const effect of Object.values(effects)) for (const who of effect.on) add(who, ofEffect(effect))
  for (const list of byBearer.values()) list.sort(inFixedOrder)
  return byBearer
}

/** Those of one record that the other lacks or has changed, from both sides. */
const differing = <T>(one: Record<Id, T>, other: Record<Id, T>): T[] =>
  one === other
    ? []
    : [
        ...Object.keys(one).flatMap((id) => (one[id] === other[id] ? [] : (one[id] ?? []))),
        ...Object.keys(other).flatMap((id) => (one[id] === other[id] ? [] : (other[id] ?? []))),
      ]

/** Whoever bears, or bore, an effect or an item that differs between the two. */
export const bearersOfChanges = (before: Sources, now: Sources): Set<Id | null> =>
  new Set([
    ...differing(before.effects, now.effects).flatMap(({ on }) => on),
    ...differing(before.items, now.items).map(({ holder }) => holder),
  ])

/** Temporary hit points end with their spell. */
export const hasSpentTemporary = (effects: Campaign['effects'], { id, temporary }: Creature): boolean =>
  temporary?.from !== undefined && !effects[temporary.from]?.on.includes(id)

/** No modifier, by coming or going, raises the dead. */
function setInfluences(creature: Creature, influences: Influence[] = []): void {
  const wasDead = statusOf(creature) === 'dead'
  if (influences.length > 0) creature.influences = structuredClone(influences)
  else delete creature.influences
  if (wasDead && statusOf(creature) !== 'dead') creature.slain = true
}

/** For a sheet that is half written. Its spells are left alone, as an import brings those in last. */
export function refreshWorn({ campaign }: Table, creature: Creature): void {
  const worn = influencesByBearer({ effects: {}, items: plain(campaign.items) }).get(creature.id) ?? []
  const others = plain(creature).influences?.filter((one) => !one.worn) ?? []
  setInfluences(creature, [...worn, ...others].sort(inFixedOrder))
}

/** Brings creatures up to date with the effects and items. */
export function refreshInfluences({ campaign }: Table, creatures: readonly Creature[]): void {
  if (creatures.length === 0) return
  const effects = plain(campaign.effects)
  const byBearer = influencesByBearer({ effects, items: plain(campaign.items) })
  for (const seen of creatures) {
    const influences = byBearer.get(seen.id)
    const isSpent = hasSpentTemporary(effects, seen)
    const creature =
      isSpent || !dequal(influences, plain(seen.influences)) ? creatureOf(campaign, seen.id) : undefined
    if (!creature) continue
    if (isSpent) delete creature.temporary
    setInfluences(creature, influences)
  }
}
