/** An actor of Foundry VTT's D35E system. It stores its totals, so little has to be worked out. */
import { z } from 'zod'
import { total } from '@shared/base/explained'
import { nameKey } from '@shared/base/names'
import { isRefusal, refuse, validate, type Refusal } from '@shared/base/refusal'
import { ABILITY_NAMES } from '@shared/world/creatures/abilities'
import { castingRanks, isMagicFeat, notesIf, oneCharacter, spellsHeld, type Finding } from './d20-character'
import type { Reading } from './reading'

/** Foundry keeps what a form last held: a number, the same as text, or nothing. */
const figure = z
  .preprocess(
    (value) => (typeof value === 'string' && value.trim() ? Number(value) : value),
    z.union([z.number(), z.literal('')]).nullish(),
  )
  .transform((value) => (typeof value === 'number' ? value : undefined))
  .optional()
const word = z.string().nullish()

const ability = z.object({ total: figure, value: figure, damage: figure, drain: figure })
const plainSkill = z.object({ rank: figure, mod: figure, cs: z.boolean().nullish() })
const skill = plainSkill
  .extend({ subSkills: z.record(z.string(), plainSkill.nullable()).nullish() })
  .nullish()
const summed = z.object({ total: figure }).optional()

const actorValues = z.object({
  abilities: z.object({ int: ability, wis: ability, cha: ability, con: ability }),
  attributes: z.object({
    hp: z.object({ value: figure, max: figure }).optional(),
    hd: summed,
    init: summed,
    savingThrows: z.object({ fort: summed }),
  }),
  skills: z.object({ spl: skill, kre: skill, sur: skill, prf: skill, coc: skill }),
})
type Values = z.output<typeof actorValues>

// A class's `spellbook` is a list of its own; only a spell's names the book that holds it.
const itemValues = z.object({ levels: figure, classType: word, spellbook: z.unknown().optional() })

const item = z
  .object({ name: z.string(), type: z.string(), system: itemValues.optional(), data: itemValues.optional() })
  .transform(({ name, type, system, data }) => ({
    name: name.trim(),
    type: nameKey(type),
    ...(system ?? data),
  }))
type Item = z.output<typeof item>

/** Values sit under `data` in older files and under `system` in newer ones. */
const actor = z.object({
  name: z.string(),
  system: actorValues.optional(),
  data: actorValues.optional(),
  items: z.array(item).default([]),
})

const savesKept = z.object({ attributes: z.object({ savingThrows: z.object({}) }) })
const outline = z.union([z.object({ system: savesKept }), z.object({ data: savesKept })])

export const isFoundryActor = (json: unknown): boolean => outline.safeParse(json).success

const SKILL_KEYS = {
  Spellcraft: 'spl',
  'Knowledge: religion': 'kre',
  'Wilderness Lore': 'sur',
  Perform: 'prf',
} as const

function ranksOf(held: z.output<typeof skill>, countsPoints: boolean): number {
  if (!held) return 0
  // Older files keep the points spent, which buy half as much outside a class's own skills.
  const ranks = [held, ...Object.values(held.subSkills ?? {})].map(
    (one) => (one?.rank ?? 0) / (countsPoints && (one?.cs ?? held.cs) === false ? 2 : 1),
  )
  return ranks.reduce((a, b) => Math.max(a, b))
}

function classesOf(items: Item[], { attributes }: Values): Finding {
  const held = items.filter(
    ({ type, classType, levels }) => type === 'class' && classType !== 'template' && levels,
  )
  const classes = [...Map.groupBy(held, ({ name }) => nameKey(name)).values()].map((same) => ({
    name: same[0]?.name ?? '',
    level: total(same.map(({ levels }) => levels ?? 0)),
  }))
  if (classes.length === 0) return { sheet: {}, notes: ['The file gives no class.'] }
  const levels = total(classes.map(({ level }) => level))
  const dice = attributes.hd?.total ?? 0
  return {
    sheet: { classes },
    notes: notesIf(
      dice > 0 && dice !== levels,
      `The classes add up to ${levels} levels, but there are ${dice} Hit Dice.`,
    ),
  }
}

const abilitiesOf = ({ abilities }: Values): Finding[] =>
  (['int', 'wis', 'cha', 'con'] as const).map((key) => {
    const held = abilities[key]
    const score = held.total ?? held.value
    const name = ABILITY_NAMES[key]
    // The undead have no Con, and vermin no Int.
    if (!score) return { sheet: {}, notes: [`The file gives no ${name} score.`] }
    const isHurt = Boolean(held.damage) || Boolean(held.drain)
    return {
      sheet: { [key]: score },
      notes: notesIf(isHurt, `${name} is damaged or drained; the totals were taken as they stand.`),
    }
  })

function hitPointsOf({ attributes: { hp } }: Values): Finding {
  const { max = 0, value = max } = hp ?? {}
  if (max < 1) return { sheet: {}, notes: ['The file gives no hit points.'] }
  return {
    sheet: { maxHp: max, hp: Math.min(value, max) },
    notes: notesIf(value > max, `${value} hit points were lowered to the maximum, ${max}.`),
  }
}

const storedTotal = (
  field: 'fortitude' | 'initiative' | 'concentration',
  value: number | undefined,
): Finding =>
  value === undefined
    ? { sheet: {}, notes: [`The file gives no total for ${field}.`] }
    : { sheet: { [field]: Math.floor(value) }, notes: [] }

function magicOf(items: Item[]): Finding[] {
  const feats = items.filter(({ type }) => type === 'feat').map(({ name }) => name)
  const domains = feats.flatMap((feat) => /^(.+) Domain$/i.exec(feat)?.[1] ?? [])
  const spells = items.filter(({ type }) => type === 'spell')
  const cast = spells.filter(({ spellbook }) => spellbook !== 'spelllike')
  const isCleric = items.some(({ type, name }) => type === 'class' && nameKey(name) === 'cleric')
  return [
    spellsHeld(cast.map(({ name }) => name)),
    {
      sheet: { feats: feats.filter(isMagicFeat), ...(domains.length > 0 && { domains }) },
      notes: [
        ...notesIf(cast.length < spells.length, 'Spell-like abilities were left out.'),
        ...notesIf(isCleric && domains.length === 0, 'The file gives no domains.'),
      ],
    },
  ]
}

export function readFoundry(source: string, json: unknown): Reading | Refusal {
  const read = validate(actor, json)
  if (isRefusal(read)) return refuse('foundry', `${source}: ${read.message}`)
  const values = read.system ?? read.data
  if (!values) return refuse('foundry', `${source} holds no abilities.`)
  const { attributes, skills } = values
  return oneCharacter(source, [
    { sheet: { name: read.name }, notes: [] },
    classesOf(read.items, values),
    ...abilitiesOf(values),
    hitPointsOf(values),
    storedTotal('fortitude', attributes.savingThrows.fort?.total),
    storedTotal('initiative', attributes.init?.total),
    storedTotal('concentration', skills.coc?.mod),
    castingRanks((name) => ranksOf(skills[SKILL_KEYS[name]], !read.system)),
    ...magicOf(read.items),
  ])
}
