import { z } from 'zod'
import { id, listOf, moment, name, whole } from '../../base/fields'
import { fudgeThrow } from '../../base/fudge-dice'
import type { Campaign, Character } from '../../engine/campaign'
import { landing } from '../../world/casting/working'
import { art } from './house-rules'

export const ASPECTS = ['book', 'spontaneous'] as const
export type Aspect = (typeof ASPECTS)[number]

export const fudgeMagic = z.object({
  system: z.literal('fudge'),
  thaumatology: whole('Thaumatology', -10, 50),
  /** It may go below 0. */
  endurance: whole('Endurance', -1_000_000, 100),
  maxEndurance: whole('Max endurance', -10, 100),
  /** Seconds of rest towards the next point. */
  rested: z.int().min(0),
  components: whole('Components', 0, 1_000_000_000),
  aspects: z.array(z.enum(ASPECTS)).max(2),
  spells: listOf(z.object({ name, studiedUntil: moment })),
  arts: z.array(art).max(10),
  recent: listOf(name),
})
export type FudgeMagic = z.output<typeof fudgeMagic>
export type Mage = Character & { magic: FudgeMagic }

export const isMage = (character: Character): character is Mage => character.magic.system === 'fudge'

export const mages = (campaign: Campaign): Mage[] =>
  campaign.roster.flatMap((key) => campaign.characters[key] ?? []).filter(isMage)

export const WAYS = ['memory', 'art', 'ritualBook', 'ritualArt'] as const
export type Way = (typeof WAYS)[number]

/** A cast whose dice are thrown. A ritual holds one until its ten minutes are up. */
const attempt = z.object({
  spell: name.nullable(),
  level: z.int().min(0),
  way: z.enum(WAYS),
  on: z.array(id),
  roll: fudgeThrow,
  modifier: z.int(),
  /** The endurance dice, if it tires. */
  save: fudgeThrow.nullable(),
  cost: z.int().min(0),
  /** Whether the components are still to be spent, should it work. */
  owing: z.boolean(),
  hidden: z.boolean().optional(),
  /** What the GM has said of its result. */
  landing: landing.optional(),
  /** What a ritual's durations came to, where they are dice. */
  lengths: z.record(z.string(), z.int().min(0)).optional(),
})
export type Attempt = z.output<typeof attempt>

export const fudgeWork = [
  z.object({ kind: z.literal('ritual'), attempt }),
  z.object({ kind: z.literal('scribe'), spell: name }),
  /** A queued study with no spells is of all that is due when it starts. */
  z.object({ kind: z.literal('study'), spells: listOf(name) }),
  z.object({ kind: z.literal('attune'), art }),
] as const

/** The Fudge system's part of a sheet. */
export const fudgeSheetFields = {
  ...fudgeMagic.pick({
    thaumatology: true,
    endurance: true,
    maxEndurance: true,
    components: true,
    aspects: true,
  }).shape,
  arts: listOf(name),
}
