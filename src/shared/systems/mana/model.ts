import { z } from 'zod'
import { bonus, id, listOf, moment, name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { realDieFields } from '../../base/typed-dice'
import type { Campaign, Character } from '../../engine/campaign'
import { itemFields } from '../../world/items/model'

/** Pools are kept in 3600ths of a point, so that a second at any hourly rate is a whole number. */
export const POINT = 3600

export const MOST_ADJUSTMENT = 1_000_000

export const skillRanks = z.object({ skill: name, ranks: whole('Ranks', 0, 100) })

export const manaMagic = z.object({
  system: z.literal('mana'),
  pool: z.int().min(0),
  adjustment: whole('The adjustment', -MOST_ADJUSTMENT, MOST_ADJUSTMENT),
  /** Whether the GM typed the maximum. If so, the adjustment holds it there through edits of the sheet. */
  maxTyped: z.boolean().optional(),
  /** The mana dice thrown for each level, where they are known. */
  rolls: listOf(z.object({ className: name, level: z.int().min(1), roll: whole('A mana roll', 1, 2000) })),
  ranks: listOf(skillRanks),
  castingBonus: bonus('The casting bonus'),
  concentration: bonus('Concentration'),
  feats: listOf(name),
  domains: listOf(name),
  /** The spellbook, or the spells known. */
  spells: listOf(name),
  /** Free spells owed to a wizard, a batch for each level. A batch's cap is fixed before its first pick. */
  picks: listOf(z.object({ left: z.int().min(1), cap: z.int().min(0).nullable() })),
  /** The free spells taken, each with its batch's cap, so that rubbing one out gives the pick back. */
  picked: listOf(z.object({ spell: name, cap: z.int().min(0) })).optional(),
  /** The level whose free spells have been had, while an edit has the wizard below it. */
  pickedUpTo: z.int().min(1).optional(),
  /** Spells that would not be copied, and the Spellcraft ranks at the time. */
  failedCopies: listOf(z.object({ spell: name, ranks: z.int() })),
  /** The last daily hour of study, and the Light seconds counted towards today's. */
  studiedAt: moment.nullable(),
  studying: z.int().min(0),
  /** The latest spells cast, newest first. */
  recent: listOf(name),
})
export type ManaMagic = z.output<typeof manaMagic>
export type ManaCharacter = Character & { magic: ManaMagic }

export const usesMana = (character: Character): character is ManaCharacter =>
  character.magic.system === 'mana'

export const manaCharacters = (campaign: Campaign): ManaCharacter[] =>
  campaign.roster.flatMap((key) => campaign.characters[key] ?? []).filter(usesMana)

export const gemValue = whole('A gem’s value in gp', 10, LIMITS.gemValue)
export const adderRating = whole('An adder’s rating', 1, 5)

const gem = z.object({
  ...itemFields,
  kind: z.literal('gem'),
  /** Its first value, which sets its capacity for good. */
  value: gemValue,
  stored: z.int().min(0),
  drawn: z.int().min(0),
  /** What broke its last sitting, until someone resumes it. */
  broken: z.string().nullable(),
  /** After a failed Concentration check, when it can be tried again. */
  retryAt: moment.nullable(),
})
export type Gem = z.output<typeof gem>

const adder = z.object({
  ...itemFields,
  kind: z.literal('adder'),
  rating: adderRating,
  /** When each spent use comes back, earliest first. */
  returns: z.array(moment).max(5),
})
export type Adder = z.output<typeof adder>

export const manaItems = [gem, adder] as const
export type ManaItem = Gem | Adder

export const manaWork = [
  /** While it is queued it holds a die, in case the gem has to be resumed by then. */
  z.object({ kind: z.literal('store'), gem: id, points: z.int().min(1), ...realDieFields }),
  /** The sleep before a sitting of so many points. */
  z.object({ kind: z.literal('recover'), gem: id, points: z.int().min(1) }),
  /** Only ever queued: it starts as `decipher`. */
  z.object({ kind: z.literal('copy'), spell: name, level: z.int(), ...realDieFields }),
  z.object({
    kind: z.literal('decipher'),
    spell: name,
    level: z.int(),
    roll: z.int(),
    bonus: z.int(),
    ranks: z.int(),
  }),
  z.object({ kind: z.literal('write'), spell: name, level: z.int() }),
] as const
export type ManaWork = z.output<(typeof manaWork)[number]>
