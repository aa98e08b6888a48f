/** The parts of a PF1 actor's JSON that are read, each brought to one shape from those that its versions have had. */
import { z } from 'zod'
import { figure, flag, freeText, itemLabel, skill, word } from './foundry-actor'

const change = z.union([
  z.tuple([freeText, word, word], z.unknown()).transform(([formula, , target, type]) => ({
    formula,
    target,
    type: typeof type === 'string' ? type : undefined,
    isAdded: true,
  })),
  z
    .object({ formula: freeText, operator: word, target: word, subTarget: word, type: word, modifier: word })
    .transform(({ formula, operator, target, subTarget, type, modifier }) => ({
      formula,
      target: subTarget ?? target,
      type: modifier ?? type,
      isAdded: ['add', '+'].includes(operator ?? 'add'),
    })),
])
export type Change = z.output<typeof change>

const valued = z.object({ value: figure }).nullish()
const progression = z.object({ value: word }).nullish()

const itemValues = z.object({
  level: figure,
  levels: figure,
  hp: z.union([figure, z.object({}).transform(() => undefined)]).optional(),
  fc: z.object({ hp: valued }).nullish(),
  savingThrows: z.object({ fort: progression, ref: progression, will: progression }).nullish(),
  subType: word,
  classType: word,
  equipmentType: word,
  spellbook: z.unknown().optional(),
  active: flag,
  disabled: flag,
  equipped: flag,
  armor: z.object({ value: figure, enh: figure, dex: figure }).nullish(),
  spellFailure: figure,
  changes: z
    .union([z.array(change), z.record(z.string(), change).transform((byId) => Object.values(byId))])
    .nullish(),
})

const item = z
  .object({ ...itemLabel, system: itemValues.optional(), data: itemValues.optional() })
  .transform(({ name, type, system, data }) => {
    const { level, levels, subType, classType, equipmentType, changes, ...rest } = system ?? data ?? {}
    return {
      ...rest,
      name,
      type,
      level: level ?? levels ?? 0,
      kind: subType ?? classType ?? equipmentType,
      changes: changes ?? [],
    }
  })
export type Item = z.output<typeof item>

const words = z.array(z.string())

const ticked = z
  .union([
    words.transform((value) => ({ value })),
    z.object({
      value: words.nullish(),
      custom: z.union([freeText, words.transform((all) => all.join(';'))]).optional(),
    }),
  ])
  .nullish()

/** Resistances and damage reduction, as text in older files and as a list in newer ones. */
const amounts = (
  written: (amount: number, types: string) => string,
): z.ZodType<string | number | null | undefined> =>
  z
    .union([
      z
        .object({
          value: z.array(z.object({ amount: figure, types: words, operator: flag })).default([]),
          custom: freeText,
        })
        .transform(({ value, custom }) =>
          [
            ...value.map(({ amount = 0, types, operator }) =>
              written(amount, types.filter(Boolean).join(operator === false ? ' and ' : ' or ')),
            ),
            ...(custom ? [custom] : []),
          ].join(', '),
        ),
      freeText,
    ])
    .optional()

/** A word, or in the newest files an object that holds it. */
const category = z
  .union([z.string(), z.object({ base: z.string() }).transform(({ base }) => base)])
  .optional()
  .catch(undefined)

const ability = z.object({ value: figure, damage: figure, drain: figure, userPenalty: figure }).optional()
const save = z.object({ base: figure }).nullish()

const actorValues = z.object({
  abilities: z.object({ str: ability, dex: ability, con: ability, int: ability, wis: ability, cha: ability }),
  attributes: z.object({
    hp: z
      .object({ value: figure, max: figure, base: figure, offset: figure, temp: figure, nonlethal: figure })
      .nullish(),
    init: valued,
    naturalAC: figure,
    energyDrain: figure,
    sr: z.object({ formula: freeText }).nullish(),
    savingThrows: z.object({ fort: save, ref: save, will: save }),
    conditions: z.record(z.string(), z.unknown()).nullish(),
  }),
  skills: z.object({ spl: skill, kre: skill, sur: skill, prf: skill }).default({}),
  traits: z
    .object({
      size: category,
      ageCategory: category,
      di: ticked,
      dv: ticked,
      ci: ticked,
      eres: amounts((amount, types) => `${types.replace(/^electric$/, 'electricity')} ${amount}`).optional(),
      dr: amounts((amount, types) => `${amount}/${types || '-'}`).optional(),
      fastHealing: freeText,
      regen: freeText,
    })
    .default({}),
})
export type Values = z.output<typeof actorValues>

export const actor = z.object({
  name: z.string(),
  system: actorValues.optional(),
  data: actorValues.optional(),
  items: z.array(item).default([]),
})
