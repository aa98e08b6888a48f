/** An actor of Foundry VTT's D35E system. It stores its totals, so little has to be worked out. */
import { z } from 'zod'
import { total } from '@shared/base/explained'
import { clamp } from '@shared/base/fields'
import { nameKey } from '@shared/base/names'
import { isRefusal, refuse, validate, type Refusal } from '@shared/base/refusal'
import { allOf, capitalised } from '@shared/base/words'
import { ABILITIES, ABILITY_NAMES } from '@shared/world/creatures/abilities'
import {
  castingRanks,
  classesHeld,
  featsHeld,
  notesIf,
  oneCharacter,
  spellsHeld,
  type Finding,
} from './d20-character'
import { actor, namesOfType, type Item, type Skill, type Values } from './foundry-actor'
import { defencesOf } from './foundry-defences'
import type { Reading } from './reading'

const savesKept = z.object({ attributes: z.object({ savingThrows: z.object({}) }) })
const outline = z.union([z.object({ system: savesKept }), z.object({ data: savesKept })])

export const isFoundryActor = (json: unknown): boolean => outline.safeParse(json).success

const SKILL_KEYS = {
  Spellcraft: 'spl',
  'Knowledge: religion': 'kre',
  'Wilderness Lore': 'sur',
  Perform: 'prf',
} as const

function ranksOf(held: Skill, countsPoints: boolean): number {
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
  const advanced = Object.values(attributes.spells?.spellbooks ?? {}).flatMap((book) =>
    book?.bonusPrestigeCl && book.class ? book.class : [],
  )
  const { sheet, notes } = classesHeld(classes, () => advanced)
  const mismatch = `The classes add up to ${levels} levels, but there are ${dice} Hit Dice.`
  return { sheet, notes: [...notes, ...notesIf(dice > 0 && dice !== levels, mismatch)] }
}

const abilitiesOf = ({ abilities }: Values): Finding[] =>
  ABILITIES.map((key) => {
    const held = abilities[key] ?? {}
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

const TOTALS = {
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
  initiative: 'initiative',
  concentration: 'Concentration',
  ac: 'AC',
  touch: 'touch AC',
  flatFooted: 'flat-footed AC',
  sr: 'spell resistance',
}

const storedTotal = (field: keyof typeof TOTALS, value: number | undefined): Finding =>
  value === undefined
    ? { sheet: {}, notes: [`The file gives no total for ${TOTALS[field]}.`] }
    : { sheet: { [field]: Math.floor(value) }, notes: [] }

function armourClassesOf({ attributes: { ac } }: Values): Finding[] {
  // An AC of 0 is one that was never worked out.
  const stored = ac?.normal?.total === 0 ? undefined : ac
  return [
    storedTotal('ac', stored?.normal?.total),
    storedTotal('touch', stored?.touch?.total),
    storedTotal('flatFooted', stored?.flatFooted?.total),
  ]
}

const equipmentInUse = (items: Item[]): Item[] =>
  items.filter(({ type, equipped, melded }) => type === 'equipment' && equipped && !melded)

/** No total is stored: D35E adds the armour's chances to the actor's own as it casts. */
function spellFailureOf(items: Item[], { attributes }: Values): Finding {
  const chances = [
    attributes.arcaneSpellFailure,
    ...equipmentInUse(items).map(({ spellFailure }) => spellFailure),
  ].filter((chance) => chance !== undefined)
  return {
    sheet: chances.length > 0 ? { failure: clamp(Math.floor(total(chances)), 0, 100) } : {},
    notes: [],
  }
}

/** What is in the totals already, and would count twice if the GM entered it again. */
function includedInTotals(items: Item[], { attributes }: Values): Finding {
  const worn = equipmentInUse(items).map(({ name }) => name)
  const passing = [
    ...items.filter(({ type, active }) => ['buff', 'aura'].includes(type) && active).map(({ name }) => name),
    ...Object.entries(attributes.conditions ?? {}).flatMap(([name, isOn]) => (isOn ? capitalised(name) : [])),
    ...(attributes.energyDrain ? ['negative levels'] : []),
  ]
  return {
    sheet: {},
    notes: [
      ...notesIf(
        worn.length > 0,
        `The totals include ${allOf(worn)}. What is also listed as worn counts twice.`,
      ),
      ...notesIf(passing.length > 0, `The totals include ${allOf(passing)}, which will not wear off here.`),
    ],
  }
}

function magicOf(items: Item[]): Finding[] {
  const feats = namesOfType(items, 'feat')
  const domains = feats.flatMap((feat) => /^(.+) Domain$/i.exec(feat)?.[1] ?? [])
  const spells = items.filter(({ type }) => type === 'spell')
  const cast = spells.filter(({ spellbook }) => spellbook !== 'spelllike')
  const isCleric = items.some(({ type, name }) => type === 'class' && nameKey(name) === 'cleric')
  return [
    spellsHeld(cast.map(({ name }) => name)),
    featsHeld(feats),
    {
      sheet: domains.length > 0 ? { domains } : {},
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
    storedTotal('reflex', attributes.savingThrows.ref?.total),
    storedTotal('will', attributes.savingThrows.will?.total),
    ...armourClassesOf(values),
    storedTotal('sr', attributes.sr?.total),
    spellFailureOf(read.items, values),
    defencesOf(read.items, values),
    includedInTotals(read.items, values),
    storedTotal('initiative', attributes.init?.total),
    storedTotal('concentration', skills.coc?.mod),
    castingRanks((name) => ranksOf(skills[SKILL_KEYS[name]], !read.system)),
    ...magicOf(read.items),
  ])
}
