import { z } from 'zod'
import { figureField, gaugeField, listOf, name, whole } from '../../base/fields'
import { adderRating, gemValue, manaMagic, skillRanks } from './model'

const points = (label: string): z.ZodInt => whole(label, 0, 1_000_000)

export const gemOnSheet = z.object({
  name,
  value: gemValue,
  stored: points('A gem’s mana'),
  drawn: points('Mana drawn'),
})
export const adderOnSheet = z.object({
  name,
  rating: adderRating,
  used: whole('An adder’s spent uses', 0, 5),
})

/** The mana system's part of a sheet. */
export const manaSheetFields = {
  /** One figure stands for every casting skill. */
  ranks: z.union([skillRanks.shape.ranks, listOf(skillRanks)], 'Ranks must be a whole number from 0 to 100.'),
  /** Ranks or a total, as a spreadsheet has it. It is turned into ranks and a casting bonus. */
  spellcraft: z.object({ figure: whole('Spellcraft', -20, 100), hasSign: z.boolean() }),
  castingBonus: manaMagic.shape.castingBonus,
  concentration: manaMagic.shape.concentration,
  mana: points('Mana'),
  maxMana: points('Max mana'),
  adjustment: manaMagic.shape.adjustment,
  feats: listOf(name),
  domains: listOf(name),
  gems: listOf(gemOnSheet),
  adders: listOf(adderOnSheet),
}

/** Its plain figures in the party JSON. */
export const manaFigureFields = {
  mana: gaugeField('mana').describe('Whole points. Null without a pool.'),
  gems: listOf(
    z.object({ name, stored: figureField('A gem’s mana'), capacity: figureField('A gem’s capacity') }),
  ),
  adders: listOf(
    z.object({ name, rating: figureField('An adder’s rating'), usesLeft: figureField('An adder’s uses') }),
  ),
}
