import { changed } from '../../base/objects'
import type { Campaign, Character, Figures } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { addersOf, gemCapacity, gemsOf, GP_A_POINT, usesLeft } from './items'
import { usesMana } from './model'
import { maxMana } from './pool'

export function toManaFigures(campaign: Campaign, character: Character, sheet: Sheet): Figures {
  const { id } = character
  const max = usesMana(character) ? maxMana(campaign.rules.mana, character) : null
  return {
    mana: max && { current: sheet.mana, max: max.value },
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
  // With something worn, the maximum shown is not the sheet's.
  const byItems =
    exported.mana?.max === undefined ? 0 : exported.mana.max - (sheet.maxMana ?? exported.mana.max)
  return {
    mana: mana.current,
    maxMana: mana.max === undefined ? undefined : mana.max - byItems,
    gems: gems?.map(({ name, stored, capacity }) => {
      const known = sheet.gems?.find((gem) => gem.name === name && gemCapacity(gem) === capacity)
      return { name, stored, value: known?.value ?? capacity * GP_A_POINT, drawn: known?.drawn ?? 0 }
    }),
    adders: adders?.map(({ name, rating, usesLeft }) => ({ name, rating, used: rating - usesLeft })),
  }
}
