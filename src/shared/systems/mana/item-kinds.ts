import type { ItemKind } from '../../kernel/system'
import { noMana } from './command'
import { gemCapacity, usesLeft } from './items'
import type { Adder, Gem } from './model'
import { partWithGem } from './sitting'

export const gemKind: ItemKind<Gem> = {
  words: (gem) => `${gem.name} ${gem.stored}/${gemCapacity(gem)}`,
  unfitFor: noMana,
  parting: partWithGem,
  carry(gem, to) {
    if (gem.retryAt !== null) gem.retryAt = to.time(gem.retryAt)
  },
}

export const adderKind: ItemKind<Adder> = {
  words: (adder) => `${adder.name} ${usesLeft(adder)}/${adder.rating} uses`,
  unfitFor: noMana,
  carry(adder, to) {
    adder.returns = adder.returns.map(to.time)
  },
}
