import type { Id } from '../../base/fields'
import { DAY } from '../../base/units'
import type { Campaign, Item } from '../../engine/campaign'
import { itemsOf } from '../../world/items/items'
import type { ManaRules } from './house-rules'
import type { Adder, Gem, ManaItem } from './model'

export const GP_A_POINT = 10

export const gemsOf = (campaign: Campaign, holder: Id | null): Gem[] =>
  itemsOf(campaign, holder).filter((item) => item.kind === 'gem')

export const addersOf = (campaign: Campaign, holder: Id | null): Adder[] =>
  itemsOf(campaign, holder).filter((item) => item.kind === 'adder')

export const gemCapacity = ({ value }: Pick<Gem, 'value'>): number => Math.floor(value / GP_A_POINT)

/** How many more points it can take. */
export const roomIn = (rules: ManaRules, gem: Gem): number =>
  Math.max(0, gemCapacity(gem) - gem.stored - (rules.gems === 'forLife' ? gem.drawn : 0))

/** Once it has held mana, a gem is worthless. */
export const worthOf = (gem: Gem): number => (gem.stored + gem.drawn > 0 ? 0 : gem.value)

export const usesLeft = (adder: Adder): number => Math.max(0, adder.rating - adder.returns.length)

export const isCharged = (item: Item): boolean =>
  isManaItem(item) && (item.kind === 'gem' ? item.stored : usesLeft(item)) > 0

export function drawFrom(gem: Gem, points: number): void {
  gem.stored -= points
  gem.drawn += points
}

/** When so many spent uses come back. Those already spent keep their times; others are spent now. */
export const spentUses = ({ clock }: Campaign, used: number, adder?: Adder): number[] =>
  Array.from({ length: used }, (_, use) => adder?.returns[use] ?? clock + DAY)

export const isManaItem = (item: Item): item is ManaItem => item.kind === 'gem' || item.kind === 'adder'
