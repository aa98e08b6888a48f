import type { Id } from '../../base/fields'
import { perPart } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Item } from '../../engine/campaign'
import { person, type Person } from '../../kernel/event'
import type { ItemKind, MagicSystems } from '../../kernel/system'
import { crowded, tell, type Table } from '../../kernel/table'
import type { Charged, Gear } from './model'

const byHolder = perPart((items: Campaign['items']) =>
  Map.groupBy(Object.values(items), ({ holder }) => holder),
)

/** What a character carries, or with null, what is in the stash. */
export const itemsOf = ({ items }: Campaign, holder: Id | null): Item[] =>
  (byHolder(items).get(holder) ?? []).flatMap(({ id }) => items[id] ?? [])

const gearKind: ItemKind<Gear> = {
  words: ({ name, worn }) => (worn ? name : `${name} (not worn)`),
  parting: (_, gear) => (gear.worn = false),
}

const chargedKind: ItemKind<Charged> = {
  words: ({ name, left, daily }) => `${name} ${left}${daily === undefined ? '' : `/${daily}`}`,
}

const COMMON_KINDS: Partial<Record<Item['kind'], ItemKind>> = { gear: gearKind, charged: chargedKind }

export function kindOf(systems: MagicSystems, { kind }: Item): ItemKind {
  const found = COMMON_KINDS[kind] ?? Object.values(systems).find(({ items }) => items?.[kind])?.items?.[kind]
  if (!found) throw new Error(`No system has items of the kind ${kind}.`)
  return found
}

export function holderOf({ campaign }: Table, who: Id | null): Person | null {
  const character = who === null ? undefined : campaign.characters[who]
  return character ? person(character) : null
}

export function cannotHold({ campaign, systems }: Table, who: Id | null, item: Item): Refusal | undefined {
  if (who === null) return undefined
  const character = campaign.characters[who]
  if (!character) return refuse('noHolder', 'Only a character, or the stash, can hold that.')
  const isOwnKind = systems[character.magic.system].items?.[item.kind] !== undefined
  return isOwnKind ? undefined : kindOf(systems, item).unfitFor?.(character)
}

/** `worth` is what the log says of it. */
export function acquire(table: Table, item: Item, worth: string): Refusal | undefined {
  const halt = cannotHold(table, item.holder, item)
  if (halt) return halt
  table.campaign.items[item.id] = item
  tell(table, { type: 'itemAdded', item: item.name, worth, to: holderOf(table, item.holder) })
  return crowded(table.campaign.items, 'items')
}

export function partWith(table: Table, item: Item): void {
  kindOf(table.systems, item).parting?.(table, item)
}

export function discard(table: Table, item: Item): void {
  partWith(table, item)
  delete table.campaign.items[item.id]
}
