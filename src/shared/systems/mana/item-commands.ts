import { id, name, whole } from '../../base/fields'
import { refuse } from '../../base/refusal'
import { command, GONE } from '../../kernel/command'
import { person } from '../../kernel/event'
import { newId, tell, upheld } from '../../kernel/table'
import { cannotAct } from '../../world/creatures/body'
import { acquire } from '../../world/items/items'
import { manaCommand } from './command'
import { drawFrom, gemCapacity, isManaItem, spentUses } from './items'
import { adderRating, gemValue, POINT } from './model'
import { notArcane, notHeld } from './payment'
import { capacityOf, manaOf, wholePoints } from './pool'
import { adderOnSheet, gemOnSheet } from './sheet-fields'

const holder = id.nullable()

export const manaItemCommands = {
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

  editManaItem: command(
    { item: id, ...gemOnSheet.partial().shape, ...adderOnSheet.partial().shape },
    (table, edit) => {
      const { campaign } = table
      const item = campaign.items[edit.item]
      if (!item || !isManaItem(item)) return GONE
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

  draw: manaCommand(
    { item: id, points: whole('The mana to draw', 1, 1_000_000).optional() },
    (table, caster, asked) => {
      const { campaign } = table
      const gem = campaign.items[asked.item]
      if (!gem) return GONE
      if (gem.kind !== 'gem') return refuse('notGem', `${gem.name} is no gem. An adder is cast from instead.`)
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
