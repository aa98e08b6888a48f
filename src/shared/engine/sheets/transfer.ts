import { z } from 'zod'
import { listOf, type Id } from '../../base/fields'
import type { Transfer } from '../../kernel/system'
import { effect, type Effect } from '../../world/effects/model'
import { kindOf } from '../../world/items/items'
import { campaign, character, type Character, type Item } from '../campaign'
import { item } from '../system-schemas'
import { systemOf, SYSTEMS } from '../systems'

const format = z.int().min(1).optional().describe('The campaign format that wrote this. Without it, 1.')

/** A character to the last 3600th of a point, with all that they carry. */
export const exactCharacter = z.object({
  format,
  clock: campaign.shape.clock,
  character,
  items: listOf(item),
})
export type ExactCharacter = z.output<typeof exactCharacter>

/** What a party's figures rest on, and what its members share. */
export const partySetting = campaign
  .pick({ clock: true, system: true, rules: true, spells: true, calendar: true })
  .extend({
    format,
    monsters: campaign.shape.monsters.default({}),
    stash: listOf(item),
    effects: listOf(effect),
  })
export type PartySetting = z.output<typeof partySetting>

/** Gives each old id a new one, the same each time it is asked. */
export function renumbering(fresh: (kind: string) => Id, known = new Map<Id, Id>()): Transfer['id'] {
  return (old) => {
    const id = known.get(old) ?? fresh(old.charAt(0))
    known.set(old, id)
    return id
  }
}

export function carryCharacter(original: Character, to: Transfer): Character {
  const copy = { ...structuredClone(original), id: to.id(original.id) }
  // Nothing above a maximum leaves the campaign, or enters it.
  delete copy.hpCutOff
  delete copy.reserveCutOff
  if (copy.nonlethal) copy.nonlethal.healsAt = to.time(copy.nonlethal.healsAt)
  if (copy.temporary?.from) copy.temporary.from = to.id(copy.temporary.from)
  if (copy.negativeLevels)
    copy.negativeLevels = copy.negativeLevels.map((at) => (at === null ? null : to.time(at)))
  if (copy.outUntil !== null) copy.outUntil = to.time(copy.outUntil)
  if (copy.bedRest) copy.bedRest.since = to.time(copy.bedRest.since)
  systemOf(copy).sheets.carry?.(copy, to)
  return copy
}

export function carryItem(original: Item, holder: Id | null, to: Transfer): Item {
  const copy = { ...structuredClone(original), id: to.id(original.id), holder }
  kindOf(SYSTEMS, copy).carry?.(copy, to)
  return copy
}

export const carryEffect = (original: Effect, to: Transfer): Effect => ({
  ...original,
  id: to.id(original.id),
  on: original.on.map(to.id),
  endsAt: original.endsAt === null ? null : to.time(original.endsAt),
  ...(original.fading && { fading: { ...original.fading, saveDue: to.time(original.fading.saveDue) } }),
})
