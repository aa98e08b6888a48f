import { id, name, whole, type Id } from '../../base/fields'
import { refuse, type Refusal } from '../../base/refusal'
import { command, GONE } from '../../kernel/command'
import { person, type Person } from '../../kernel/event'
import { crowded, newId, tell, upheld, type Table } from '../../kernel/table'
import { cannotAct } from '../../world/creatures/body'
import { manaCommand, noMana } from './command'
import { drawFrom, gemCapacity, spentUses } from './items'
import { adderRating, gemValue, POINT, usesMana, type Item } from './model'
import { notArcane, notHeld } from './payment'
import { capacityOf, manaOf, wholePoints } from './pool'
import { adderOnSheet, gemOnSheet } from './sheet-fields'
import { discard, partWith } from './sitting'

const holder = id.nullable()

function cannotHold({ campaign }: Table, who: Id | null): Refusal | undefined {
  const character = who === null ? undefined : campaign.characters[who]
  if (who !== null && !character) return refuse('noHolder', 'Only a character, or the stash, can hold that.')
  return character && !usesMana(character) ? noMana(character) : undefined
}

function holderOf({ campaign }: Table, who: Id | null): Person | null {
  const character = who === null ? undefined : campaign.characters[who]
  return character ? person(character) : null
}

function acquire(table: Table, item: Item, worth: string): Refusal | undefined {
  const halt = cannotHold(table, item.holder)
  if (halt) return halt
  table.campaign.items[item.id] = item
  tell(table, { type: 'itemAdded', item: item.name, worth, to: holderOf(table, item.holder) })
  return crowded(table.campaign.items, 'gems and adders')
}

export const itemCommands = {
  addGem: command({ holder, name, value: gemValue }, (table, gem) => {
    const fresh = { stored: 0, drawn: 0, broken: null, retryAt: null }
    const worth = `${gem.value} gp, holds ${gemCapacity(gem)}`
    return acquire(table, { id: newId(table, 'i'), kind: 'gem', ...gem, ...fresh }, worth)
  }),

  addAdder: command({ holder, name, rating: adderRating }, (table, adder) =>
    acquire(
      table,
      { id: newId(table, 'i'), kind: 'adder', ...adder, returns: [] },
      `a +${adder.rating} adder`,
    ),
  ),

  editItem: command(
    { item: id, ...gemOnSheet.partial().shape, ...adderOnSheet.partial().shape },
    (table, edit) => {
      const { campaign } = table
      const item = campaign.items[edit.item]
      if (!item) return GONE
      tell(table, { type: 'itemEdited', item: item.name, renamed: edit.name ?? null })
      item.name = edit.name ?? item.name
      if (item.kind === 'gem') {
        const { value = item.value, stored = item.stored, drawn = item.drawn } = edit
        Object.assign(item, { value, stored, drawn })
        const most = gemCapacity(item)
        return stored > most
          ? refuse('range', `At ${value} gp, ${item.name} holds at most ${most} mana.`)
          : undefined
      }
      const { rating = item.rating, used = Math.min(rating, item.returns.length) } = edit
      item.rating = rating
      item.returns = spentUses(campaign, used, item)
      return used > rating ? refuse('range', `${item.name} has only ${rating} uses to spend.`) : undefined
    },
  ),

  giveItem: command({ item: id, to: holder }, (table, { item: key, to }) => {
    const item = table.campaign.items[key]
    if (!item) return GONE
    const halt = cannotHold(table, to)
    if (halt || item.holder === to) return halt
    tell(table, {
      type: 'itemGiven',
      item: item.name,
      from: holderOf(table, item.holder),
      to: holderOf(table, to),
    })
    partWith(table, item)
    item.holder = to
    return undefined
  }),

  removeItem: command({ item: id }, (table, { item: key }) => {
    const item = table.campaign.items[key]
    if (!item) return GONE
    tell(table, { type: 'itemRemoved', item: item.name, from: holderOf(table, item.holder) })
    discard(table, item)
    return undefined
  }),

  draw: manaCommand(
    { item: id, points: whole('The mana to draw', 1, 1_000_000).optional() },
    (table, caster, asked) => {
      const { campaign } = table
      const gem = campaign.items[asked.item]
      if (!gem) return GONE
      if (gem.kind !== 'gem') return refuse('notGem', `${gem.name} is an adder: cast from it instead.`)
      const capacity = capacityOf(campaign.rules.mana, caster)
      const room = wholePoints(capacity) - manaOf(caster)
      const halt = upheld(table, [
        cannotAct(caster),
        ...notHeld(caster, gem),
        ...notArcane(campaign, caster),
        (asked.points ?? 1) > gem.stored &&
          refuse('emptyGem', `${gem.name} holds ${gem.stored || 'no'} mana.`),
        room === 0 && refuse('poolFull', `${caster.name}’s pool has no room.`),
      ])
      if (halt) return halt
      const points = Math.min(asked.points ?? gem.stored, room)
      drawFrom(gem, points)
      caster.magic.pool = Math.min(capacity, caster.magic.pool + points * POINT)
      tell(table, {
        type: 'drew',
        who: person(caster),
        item: gem.name,
        points,
        stored: gem.stored,
        manaLeft: manaOf(caster),
      })
      return undefined
    },
  ),
}
