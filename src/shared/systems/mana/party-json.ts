import { changed } from '../../base/objects'
import type { Campaign, Character, Figures } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { addersOf, gemCapacity, gemsOf, GP_A_POINT, usesLeft } from './items'

export function toManaFigures(campaign: Campaign, { id }: Character, sheet: Sheet): Figures {
  return {
    mana: sheet.maxMana === undefined ? null : { current: sheet.mana, max: sheet.maxMana },
    gems: gemsOf(campaign, id).map((gem) => ({
      name: gem.name,
      stored: gem.stored,
      capacity: gemCapacity(gem),
    })),
    adders: addersOf(campaign, id).map((adder) => ({
      name: adder.name,
      rating: adder.rating,
      usesLeft: usesLeft(adder),
    })),
  }
}

export function fromManaFigures(figures: Figures, exported: Figures, sheet: Sheet): Sheet {
  const { gems, adders } = changed({ gems: figures.gems, adders: figures.adders }, exported)
  const mana = changed(figures.mana ?? {}, exported.mana)
  return {
    mana: mana.current,
    maxMana: mana.max,
    gems: gems?.map(({ name, stored, capacity }) => {
      const known = sheet.gems?.find((gem) => gem.name === name && gemCapacity(gem) === capacity)
      return { name, stored, value: known?.value ?? capacity * GP_A_POINT, drawn: known?.drawn ?? 0 }
    }),
    adders: adders?.map(({ name, rating, usesLeft }) => ({ name, rating, used: rating - usesLeft })),
  }
}
