import { roughDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { objection, refuse, type Refusal } from '../../base/refusal'
import { DAY } from '../../base/units'
import type { Campaign, Item } from '../../engine/campaign'
import { GONE } from '../../kernel/command'
import { itemsOf } from '../../world/items/items'
import { isArcane } from './classes'
import { drawFrom, isCharged, isManaItem, usesLeft } from './items'
import { POINT, type Adder, type Gem, type ManaCharacter, type ManaItem } from './model'
import { manaOf, setPool } from './pool'
import { manaReachedAt } from './recovery'

export interface Payment {
  gems: { gem: Gem; points: number }[]
  adder: Adder | null
  /** What is left for the pool to pay. */
  pool: number
  objections: Refusal[]
}

export const notHeld = (character: ManaCharacter, item: Item): Refusal[] =>
  item.holder === character.id
    ? []
    : [objection('notHeld', `${character.name} is not carrying ${item.name}.`)]

export const notArcane = (campaign: Campaign, character: ManaCharacter): Refusal[] =>
  isArcane(campaign.rules.mana, character)
    ? []
    : [objection('notArcane', `Only arcane casters can use gems, and ${character.name} is not one.`)]

/** What the caster carries and could pay with now. */
export const usableItems = (campaign: Campaign, caster: ManaCharacter): ManaItem[] =>
  itemsOf(campaign, caster.id)
    .filter(isManaItem)
    .filter((item) => isCharged(item) && (item.kind === 'adder' || isArcane(campaign.rules.mana, caster)))

function shortOfMana(campaign: Campaign, caster: ManaCharacter, needed: number): Refusal[] {
  if (needed <= manaOf(caster)) return []
  const at = manaReachedAt(campaign, caster, needed)
  const wait =
    at === null ? 'Waiting will not be enough.' : `Enough in ${roughDuration(at - campaign.clock)}.`
  return [
    objection('tooLittleMana', `${caster.name} has ${manaOf(caster)} mana and needs ${needed}. ${wait}`),
  ]
}

function spent(campaign: Campaign, adder: Adder): Refusal[] {
  if (usesLeft(adder) > 0) return []
  const wait = roughDuration((adder.returns[0] ?? campaign.clock) - campaign.clock)
  return [objection('adderSpent', `${adder.name} has no use left. One comes back in ${wait}.`)]
}

/** An adder pays for all; else gems pay first, in the order named, and the pool pays the rest. */
export function planPayment(
  campaign: Campaign,
  caster: ManaCharacter,
  cost: number,
  from: Id[],
): Payment | Refusal {
  const items = [...new Set(from)].flatMap((key) => campaign.items[key] ?? [])
  if (items.length < new Set(from).size) return GONE
  const useless = items.find((item) => !isManaItem(item))
  if (useless) return refuse('notMana', `${useless.name} holds no mana, and is no adder.`)
  const objections = items.flatMap((item) => notHeld(caster, item))

  const adder = items.find((item) => item.kind === 'adder')
  if (adder) {
    if (items.length > 1)
      return refuse('adderAlone', `${adder.name} pays for the whole spell: name it alone.`)
    return { gems: [], adder, pool: 0, objections: [...objections, ...spent(campaign, adder)] }
  }

  let pool = cost
  const gems: Payment['gems'] = []
  for (const gem of items.filter((item) => item.kind === 'gem')) {
    const points = Math.min(pool, gem.stored)
    pool -= points
    gems.push({ gem, points })
    if (gem.stored === 0) objections.push(objection('emptyGem', `${gem.name} holds no mana.`))
  }
  if (gems.length > 0) objections.push(...notArcane(campaign, caster))
  return { gems, adder: null, pool, objections: [...objections, ...shortOfMana(campaign, caster, pool)] }
}

/** An overruled cast spends what there is, down to nothing. */
export function pay(campaign: Campaign, caster: ManaCharacter, { gems, adder, pool }: Payment): void {
  for (const { gem, points } of gems) drawFrom(gem, points)
  if (adder && usesLeft(adder) > 0) adder.returns.push(campaign.clock + DAY)
  if (pool > 0) setPool(caster, Math.max(0, caster.magic.pool - pool * POINT))
}
