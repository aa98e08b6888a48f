import { z } from 'zod'
import { id, name, type Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { valuesWhere } from '../../base/plain'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { nextDawn } from '../../base/time-of-day'
import { capitalised, count, details } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { command, GONE } from '../../kernel/command'
import type { Due } from '../../kernel/due'
import { newId, tell, type Table } from '../../kernel/table'
import { findSpell } from '../spells/catalogue'
import { byTheBook } from '../spells/facts'
import { casterLevelField } from '../spells/model'
import { acquire, discard, itemsOf } from './items'
import { uses, type Charged } from './model'

/** Wands, scrolls, potions and counters. */

export const chargedOf = (campaign: Campaign, holder: Id | null): Charged[] =>
  itemsOf(campaign, holder).filter((item) => item.kind === 'charged')

export const FULL_WAND = 50

/** The item of that id, if it is one with uses to count. */
export function chargedItem({ items }: Campaign, key: Id): Charged | Refusal {
  const item = items[key]
  if (!item) return GONE
  if (item.kind === 'charged') return item
  return refuse('notUsable', `${item.name} is no wand, scroll, potion or counter.`)
}

const isConsumable = ({ form }: Charged): boolean => form === 'scroll' || form === 'potion'

/** Gives the charges left in a wand. The last of some scrolls or potions leaves nothing behind. */
export function spendCharge(table: Table, item: Charged): number | undefined {
  item.left = Math.max(0, item.left - 1)
  if (isConsumable(item) && item.left === 0) discard(table, item)
  return isConsumable(item) ? undefined : item.left
}

export function refillDues(campaign: Campaign): Due[] {
  return valuesWhere(campaign.items, ({ kind }) => kind === 'charged').flatMap((item): Due[] => {
    if (item.kind !== 'charged') return []
    const { daily = 0 } = item
    if (item.left >= daily) return []
    function happen(table: Table): void {
      const counter = table.campaign.items[item.id]
      if (counter?.kind === 'charged') counter.left = daily
      tell(table, { type: 'recharged', item: item.name, left: daily, atDawn: true })
    }
    return [
      {
        at: nextDawn(campaign.clock),
        phase: 'items',
        who: item.holder,
        label: `${item.name} refills`,
        happen,
      },
    ]
  })
}

const usualName = (form: Charged['form'], spell: string): string =>
  `${capitalised(form)} of ${spell}`.slice(0, LIMITS.nameLength)

/** An item that the GM has given a name of its own keeps it. */
export function renameInItems(campaign: Campaign, rename: (spell: string) => string): void {
  for (const item of Object.values(campaign.items)) {
    if (item.kind !== 'charged' || item.spell === undefined) continue
    if (item.name === usualName(item.form, item.spell)) item.name = usualName(item.form, rename(item.spell))
    item.spell = rename(item.spell)
  }
}

const someUses = uses.min(1, 'Give it at least one use.')

export const chargedCommands = {
  addSpellItem: command(
    {
      holder: id.nullable(),
      form: z.enum(['wand', 'scroll', 'potion']),
      spell: name,
      left: someUses.default(1),
      casterLevel: casterLevelField.optional(),
    },
    (table, { holder, form, left, ...asked }) => {
      const spell = findSpell(table.campaign, asked.spell)
      const casterLevel = asked.casterLevel ?? (spell && byTheBook(spell)?.casterLevel)
      if (!spell || casterLevel === undefined)
        return refuse('unknownSpell', `There is no spell called “${asked.spell}” that has a level.`)
      const item: Charged = {
        id: newId(table, 'i'),
        name: usualName(form, spell.name),
        holder,
        kind: 'charged',
        form,
        left,
        spell: spell.name,
        casterLevel,
      }
      const howMany = form === 'wand' ? count(left, 'charge') : left > 1 && `${left} of them`
      return acquire(table, item, details(howMany, `caster level ${casterLevel}`) ?? '')
    },
  ),

  addCounter: command(
    { holder: id.nullable(), name, left: someUses, daily: z.boolean().optional() },
    (table, { daily, ...asked }) => {
      const item: Charged = {
        id: newId(table, 'i'),
        ...asked,
        kind: 'charged',
        form: 'counter',
        ...(daily && { daily: asked.left }),
      }
      return acquire(table, item, `${count(asked.left, 'use')}${daily ? ' a day' : ''}`)
    },
  ),

  setUses: command({ item: id, left: uses }, (table, { item: key, left }) => {
    const item = chargedItem(table.campaign, key)
    if (isRefusal(item)) return item
    if (item.left !== left) tell(table, { type: 'recharged', item: item.name, left, atDawn: false })
    item.left = left
    return undefined
  }),
}
