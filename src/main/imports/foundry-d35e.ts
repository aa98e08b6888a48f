/** An actor of Foundry VTT's D35E system. It stores its totals, so little has to be worked out. */
import { total } from '@shared/base/explained'
import { clamp } from '@shared/base/fields'
import { findNamed, nameKey } from '@shared/base/names'
import { isRefusal, refuse, validate, type Refusal } from '@shared/base/refusal'
import { allOf, capitalised, signed } from '@shared/base/words'
import { ABILITIES, ABILITY_NAMES } from '@shared/world/creatures/abilities'
import { castingOf } from './d20-casting'
import { classesHeld, notesIf, oneCharacter, woundsHeld, type Finding } from './d20-character'
import { wornWords, type Worn } from './d20-gear'
import { isPrestigeClass, type ClassLevel } from './d20-rules'
import { actor, type Item, type Skill, type Values } from './foundry-actor'
import { defencesOf } from './foundry-defences'
import { featNamed, levellessClasses, magicOf, namesOfType, SKILL_KEYS, strayItems } from './foundry-items'
import type { Reading } from './reading'

function ranksOf(held: Skill, countsPoints: boolean): number {
  if (!held) return 0
  // Points buy half as much outside a class's own skills.
  const ranks = [held, ...Object.values(held.subSkills ?? {})].map(
    (one) => (one?.rank ?? 0) / (countsPoints && (one?.cs ?? held.cs) === false ? 2 : 1),
  )
  return ranks.reduce((a, b) => Math.max(a, b))
}

const classItems = (items: Item[]): Item[] =>
  items.filter(({ type, classType }) => type === 'class' && classType !== 'template')

function classesIn(items: Item[]): ClassLevel[] {
  const held = classItems(items).filter(({ levels }) => levels)
  return [...Map.groupBy(held, ({ name }) => nameKey(name)).values()].map((same) => ({
    name: same[0]?.name ?? '',
    level: total(same.map(({ levels }) => levels ?? 0)),
  }))
}

function classesOf(items: Item[], { attributes }: Values): Finding {
  const classes = classesIn(items)
  const leftOut = levellessClasses(classItems(items).flatMap(({ name, levels }) => (levels ? [] : name)))
  if (classes.length === 0) return { sheet: {}, notes: ['The file gives no class.', ...leftOut] }
  const levels = total(classes.map(({ level }) => level))
  const dice = attributes.hd?.total ?? 0
  const advanced = Object.values(attributes.spells?.spellbooks ?? {}).flatMap((book) =>
    book?.bonusPrestigeCl && book.class ? book.class : [],
  )
  const isPrestige = (name: string): boolean =>
    isPrestigeClass(name) || findNamed(classItems(items), name)?.classType === 'prestige'
  const { sheet, notes } = classesHeld(classes, (name) => (isPrestige(name) ? advanced : []))
  const mismatch = `The classes add up to ${levels} levels, but there are ${dice} Hit Dice.`
  return { sheet, notes: [...notes, ...leftOut, ...notesIf(dice > 0 && dice !== levels, mismatch)] }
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

function hitPointsOf({ attributes: { hp } }: Values): Finding[] {
  const { max = 0, value = max } = hp ?? {}
  if (max < 1) return [{ sheet: {}, notes: ['The file gives no hit points.'] }]
  const notes = notesIf(value > max, `${value} hit points were lowered to the maximum, ${max}.`)
  return [{ sheet: { maxHp: max }, notes }, woundsHeld(value, max)]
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

const equipmentInUse = (items: Item[]): Item[] =>
  items.filter(({ type, equipped, melded }) => type === 'equipment' && equipped && !melded)

const armourBonus = ({ armor }: Item): number => (armor?.value ?? 0) + (armor?.enh ?? 0)

/** The armour and shield that can be taken out of the stored AC and listed as worn, so that Mage Armor does not add to them. */
function armourWorn(items: Item[], { attributes: { ac } }: Values): Item[] {
  const pieces = ['armor', 'shield'].flatMap((kind) =>
    equipmentInUse(items)
      .filter((item) => item.equipmentType === kind && armourBonus(item) > 0)
      .toSorted((a, b) => armourBonus(b) - armourBonus(a))
      .slice(0, 1),
  )
  const beyondTouch = (ac?.normal?.total ?? 0) - (ac?.touch?.total ?? Infinity)
  return total(pieces.map(armourBonus)) <= beyondTouch ? pieces : []
}

const asWorn = (item: Item): Worn => ({
  name: item.name,
  modifiers: [
    { amount: armourBonus(item), type: item.equipmentType === 'shield' ? 'shield' : 'armor', stat: 'ac' },
    { amount: item.spellFailure ?? 0, stat: 'failure' },
  ],
})

function armourClassesOf({ attributes: { ac } }: Values, worn: Item[]): Finding[] {
  // An AC of 0 is one that was never worked out.
  const stored = ac?.normal?.total === 0 ? undefined : ac
  const bare = (figure: number | undefined): number | undefined =>
    figure && figure - total(worn.map(armourBonus))
  return [
    storedTotal('ac', bare(stored?.normal?.total)),
    storedTotal('touch', stored?.touch?.total),
    storedTotal('flatFooted', bare(stored?.flatFooted?.total)),
  ]
}

/** No total is stored: D35E adds the armour's chances to the actor's own as it casts. */
function spellFailureOf(items: Item[], { attributes }: Values): Finding {
  const chances = [
    attributes.arcaneSpellFailure,
    ...equipmentInUse(items).map(({ spellFailure }) => spellFailure),
  ].filter((chance) => chance !== undefined)
  const chance = Math.floor(total(chances))
  return {
    sheet: chances.length > 0 ? { failure: clamp(chance, 0, 100) } : {},
    notes: notesIf(chance < 0, `The spell failure of ${signed(chance)}% was not counted.`),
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

export function readD35e(source: string, json: unknown): Reading | Refusal {
  const read = validate(actor, json)
  if (isRefusal(read)) return refuse('foundry', `${source}: ${read.message}`)
  const values = read.system ?? read.data
  if (!values) return refuse('foundry', `${source} holds no abilities.`)
  const { attributes, skills, details } = values
  // Older files keep the points spent, unless levels were taken one by one, which halves them on the way.
  const countsPoints = !read.system && !details?.levelUpProgression
  const worn = armourWorn(read.items, values)
  const rest = read.items.filter((item) => !worn.includes(item))
  const hasEquipment = namesOfType(read.items, 'equipment').length > 0
  return oneCharacter(source, [
    { sheet: { name: read.name }, notes: [] },
    strayItems(read.items),
    classesOf(read.items, values),
    ...abilitiesOf(values),
    ...hitPointsOf(values),
    storedTotal('fortitude', attributes.savingThrows.fort?.total),
    storedTotal('reflex', attributes.savingThrows.ref?.total),
    storedTotal('will', attributes.savingThrows.will?.total),
    ...armourClassesOf(values, worn),
    { sheet: hasEquipment ? { worn: worn.map(asWorn).map(wornWords) } : {}, notes: [] },
    storedTotal('sr', attributes.sr?.total),
    spellFailureOf(rest, values),
    defencesOf(read.items, values),
    includedInTotals(rest, values),
    storedTotal('initiative', attributes.init?.total),
    storedTotal('concentration', skills.coc?.mod),
    ...castingOf({
      edition: '3.5',
      classes: classesIn(read.items),
      feats: namesOfType(read.items, 'feat').map(featNamed),
      ranksIn: (name) => ranksOf(skills[SKILL_KEYS[name]], countsPoints),
    }),
    ...magicOf(read.items),
  ])
}
