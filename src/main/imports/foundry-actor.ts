/** The parts of a D35E actor's JSON that are read. */
import { z } from 'zod'
import { nameKey } from '@shared/base/names'

/** Foundry keeps what a form last held: a number, the same as text, or nothing. */
export const figure = z
  .preprocess(
    (value) => (typeof value === 'string' && value.trim() ? Number(value) : value),
    z.union([z.number(), z.literal('')]).nullish(),
  )
  .transform((value) => (typeof value === 'number' ? value : undefined))
  .optional()
export const word = z.string().nullish()
export const flag = z.boolean().nullish()
export const freeText = z.union([z.string().trim(), z.number()]).nullish()

const ability = z.object({ total: figure, value: figure, damage: figure, drain: figure })
const plainSkill = z.object({ rank: figure, mod: figure, cs: flag })
export const skill = plainSkill
  .extend({ subSkills: z.record(z.string(), plainSkill.nullable()).nullish() })
  .nullish()
export type Skill = z.output<typeof skill>
const summed = z.object({ total: figure }).nullish()

const spellbook = z.object({ class: word, bonusPrestigeCl: figure })
const ticked = z.object({ value: z.array(z.string()).nullish(), custom: freeText }).nullish()
const protections = z
  .array(z.object({ uid: word, value: figure, immunity: flag, vulnerable: flag, or: flag }))
  .nullish()

const actorValues = z.object({
  abilities: z.object({
    str: ability.optional(),
    dex: ability.optional(),
    int: ability,
    wis: ability,
    cha: ability,
    con: ability,
  }),
  attributes: z.object({
    hp: z.object({ value: figure, max: figure }).optional(),
    hd: summed,
    init: summed,
    savingThrows: z.object({ fort: summed, ref: summed, will: summed }),
    ac: z.object({ normal: summed, touch: summed, flatFooted: summed }).nullish(),
    sr: summed,
    arcaneSpellFailure: figure,
    energyDrain: figure,
    conditions: z.record(z.string(), z.unknown()).nullish(),
    spells: z.object({ spellbooks: z.record(z.string(), spellbook.nullable()).nullish() }).nullish(),
  }),
  details: z.object({ levelUpProgression: flag }).nullish(),
  skills: z.object({ spl: skill, kre: skill, sur: skill, prf: skill, coc: skill }),
  traits: z
    .object({
      /** Damage immunities, damage vulnerabilities and condition immunities. */
      di: ticked,
      dv: ticked,
      ci: ticked,
      eres: freeText,
      dr: freeText,
      fastHealing: freeText,
      fastHealingTotal: freeText,
      regen: freeText,
      regenTotal: freeText,
    })
    .nullish(),
  // The combined ones, which only newer files have, include what items and classes give.
  energyResistance: protections,
  combinedResistances: protections,
  damageReduction: z.object({ any: figure, types: protections }).nullish(),
  combinedDR: z.object({ any: figure, types: protections }).nullish(),
})
export type Values = z.output<typeof actorValues>

const itemValues = z.object({
  levels: figure,
  classType: word,
  // A class's `spellbook` is a list of its own; only a spell's names the book that holds it.
  spellbook: z.unknown().optional(),
  active: flag,
  equipped: flag,
  melded: flag,
  spellFailure: figure,
  equipmentType: word,
  armor: z.object({ value: figure, enh: figure }).nullish(),
})

/** An item whose name or type is mangled is still read, so that it can be listed. */
export const itemLabel = {
  name: z.string().trim().min(1).catch('an item without a name'),
  type: z.string().transform(nameKey).catch(''),
}

const item = z
  .object({ ...itemLabel, system: itemValues.optional(), data: itemValues.optional() })
  .transform(({ name, type, system, data }) => ({
    name,
    type,
    ...(system ?? data),
  }))
export type Item = z.output<typeof item>

/** Values sit under `data` in older files and under `system` in newer ones. */
export const actor = z.object({
  name: z.string(),
  system: actorValues.optional(),
  data: actorValues.optional(),
  items: z.array(item).default([]),
})
