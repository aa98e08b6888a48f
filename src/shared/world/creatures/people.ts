import type { z } from 'zod'
import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import {
  GONE,
  groupCommand,
  type CommandRule,
  type Fields,
  type Input,
  type Rule,
} from '../../kernel/command'
import { person, type Person } from '../../kernel/event'
import type { Table } from '../../kernel/table'
import type { Creature } from './model'
import { everyone } from './roster'

export const creatureOf = ({ characters, foes }: Campaign, id: Id): Creature | undefined =>
  characters[id] ?? foes[id]

export const creaturesOf = (campaign: Campaign, ids: readonly Id[]): Creature[] =>
  ids.flatMap((id) => creatureOf(campaign, id) ?? [])

/** Every character, then every foe. */
export const allCreatures = (campaign: Campaign): Creature[] => [
  ...everyone(campaign),
  ...Object.values(campaign.foes),
]

export function personOf(campaign: Campaign, id: Id): Person | undefined {
  const creature = creatureOf(campaign, id)
  return creature && person(creature)
}

export const peopleOf = (campaign: Campaign, ids: readonly Id[]): Person[] =>
  ids.flatMap((id) => personOf(campaign, id) ?? [])

/** Every character, then every foe. */
export const allPeople = (campaign: Campaign): Person[] =>
  peopleOf(campaign, [...new Set([...campaign.roster, ...campaign.fight.order])])

export const allPresent = (campaign: Campaign, ids: readonly Id[]): boolean =>
  ids.every((id) => personOf(campaign, id))

/** A command done to each creature in `who`, with a sheet or without, as one act. */
export function creatureCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, Creature, Fields<Shape>]>,
): CommandRule<Input<Shape> & { who: Id[] }> {
  return groupCommand(shape, (table, who, fields) => {
    const creature = creatureOf(table.campaign, who)
    return creature ? (rule(table, creature, fields) ?? undefined) : GONE
  })
}
