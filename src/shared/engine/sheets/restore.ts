import { dequal } from 'dequal'
import type { Id } from '../../base/fields'
import { findNamed, sameName } from '../../base/names'
import type { Transfer } from '../../kernel/system'
import { newId, type Table } from '../../kernel/table'
import { monsterKey } from '../../world/bestiary/names'
import { creaturesOf } from '../../world/creatures/people'
import { acceptAsIs } from '../../world/health/reconcile'
import { itemsOf } from '../../world/items/items'
import type { Campaign, Character, Item } from '../campaign'
import {
  carryCharacter,
  carryEffect,
  carryItem,
  renumbering,
  type ExactCharacter,
  type PartySetting,
} from './transfer'

/** From the ids in a file to those in the campaign. */
export type IdMap = Map<Id, Id>

function put<T extends { id: Id }>(things: Record<Id, T>, thing: T): void {
  things[thing.id] = thing
}

function transferFrom(table: Table, clock: number, ids: IdMap): Transfer {
  const { campaign } = table
  return {
    id: renumbering((kind) => newId(table, kind), ids),
    time: (old) => old - clock + campaign.clock,
  }
}

/** The campaign keeps any of the same name. They are keyed afresh, as a script may have named them. */
export function adoptMonsters(campaign: Campaign, monsters: Campaign['monsters']): void {
  for (const monster of Object.values(monsters)) campaign.monsters[monsterKey(monster.name)] ??= monster
}

/** A campaign in which nothing has happened takes on the party's whole setting. Any other keeps its own. */
export function adoptSetting(
  { campaign }: Table,
  { clock, system, rules, spells, monsters, calendar }: PartySetting,
): string[] {
  const things = [
    campaign.roster,
    campaign.fight.order,
    campaign.items,
    campaign.effects,
    campaign.alarms,
    campaign.dayNotes,
  ]
  const blank =
    things.every((some) => Object.keys(some).length === 0) && !campaign.plan && clock >= campaign.clock
  campaign.spells = blank ? { ...campaign.spells, ...spells } : { ...spells, ...campaign.spells }
  adoptMonsters(campaign, monsters)
  if (blank) Object.assign(campaign, structuredClone({ clock, system, rules, calendar }))
  return blank ? [] : ['This campaign keeps its own clock, calendar and house rules.']
}

/** What a character had in the file, and has since put in the stash, leaves it. `stash` is the file's own. */
function takeBackFromStash(
  campaign: Campaign,
  items: readonly Item[],
  held: readonly Item[],
  stash: readonly Item[],
): void {
  for (const { id, name, kind } of items) {
    const alike = (among: readonly Item[]): Item[] =>
      among.filter((one) => one.kind === kind && sameName(one.name, name))
    const missing = alike(items).slice(alike(held).length)
    const moved = alike(itemsOf(campaign, null)).slice(alike(stash).length)
    if (missing.some((one) => one.id === id) && moved[0]) delete campaign.items[moved[0].id]
  }
}

/** Puts a character back exactly as exported, in place of `known` if there is one of that name. */
export function restoreCharacter(
  table: Table,
  exact: ExactCharacter,
  known: Character | undefined,
  ids: IdMap,
  stash: readonly Item[],
): Id {
  const { campaign } = table
  // The id may already be promised to a ritual's target, but never to a second character: blocks get copied.
  const promised = ids.get(exact.character.id)
  const id = known?.id ?? (promised && !(promised in campaign.characters) ? promised : newId(table, 'c'))
  ids.set(exact.character.id, id)
  for (const item of exact.items) ids.set(item.id, newId(table, 'i'))
  const to = transferFrom(table, exact.clock, ids)
  const restored = carryCharacter(exact.character, to)
  const held = itemsOf(campaign, id)
  for (const old of held) delete campaign.items[old.id]
  if (known) takeBackFromStash(campaign, exact.items, held, stash)
  for (const item of exact.items) put(campaign.items, carryItem(item, id, to))
  // The name is set by the sheet that follows, which checks it.
  campaign.characters[restored.id] = { ...restored, name: known?.name ?? '' }
  if (!known) campaign.roster.push(restored.id)
  acceptAsIs(table, restored)
  return restored.id
}

/** The stash and the effects. What is already here under the same name is left alone. */
export function restoreShared(table: Table, { clock, stash, effects }: PartySetting, ids: IdMap): void {
  const { campaign } = table
  const to = transferFrom(table, clock, ids)
  const [stashed, running] = [itemsOf(campaign, null), Object.values(campaign.effects)]
  for (const item of stash)
    if (!findNamed(stashed, item.name))
      put(campaign.items, { ...carryItem(item, null, to), id: newId(table, 'i') })
  for (const original of effects) {
    // Two effects of an edited file may share an id.
    const carried = carryEffect(original, to)
    const effect = carried.id in campaign.effects ? { ...carried, id: newId(table, 'e') } : carried
    effect.on = effect.on.filter((who) => who in campaign.characters)
    const twin = running.find(
      (other) =>
        sameName(other.name, effect.name) && dequal([other.on, other.absent], [effect.on, effect.absent]),
    )
    if (!twin) {
      put(campaign.effects, effect)
      continue
    }
    // Temporary hit points from the file's effect are to end with its twin.
    for (const { temporary } of creaturesOf(campaign, twin.on))
      if (temporary?.from === effect.id) temporary.from = twin.id
  }
}
