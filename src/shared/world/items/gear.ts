import { dequal } from 'dequal'
import { z } from 'zod'
import { id, name, type Id } from '../../base/fields'
import { findNamed } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import { characterCommand, command, GONE } from '../../kernel/command'
import { person } from '../../kernel/event'
import { Line } from '../../kernel/line'
import { crowded, newId, tell, type Table } from '../../kernel/table'
import { ABILITIES } from '../creatures/abilities'
import { modifiers, modifierWords, SAVES, type Modifier } from '../creatures/modifiers'
import { readModifiers, startsWithModifier, statsOf, unknownStat } from '../creatures/reading-modifiers'
import { acquire, holderOf, itemsOf } from './items'
import type { Gear } from './model'
import { usualWorn } from './usual-worn'

export const gearOf = (campaign: Campaign, holder: Id | null): Gear[] =>
  itemsOf(campaign, holder).filter((item) => item.kind === 'gear')

export const wornBy = (campaign: Campaign, who: Id): Gear[] =>
  gearOf(campaign, who).filter(({ worn }) => worn)

/** A piece of gear as it is typed or listed. Without modifiers, it has those that are usual for its name. */
interface GearWords {
  name: string
  modifiers?: Modifier[]
}

/** Ruling: with no type given, an item's bonus to an ability is enhancement, and to a save resistance. */
function withUsualType(one: Modifier): Modifier {
  if (one.type || one.amount < 0) return one
  if (ABILITIES.some((ability) => ability === one.stat)) return { ...one, type: 'enhancement' }
  return one.stat === 'saves' || SAVES.some((save) => save === one.stat)
    ? { ...one, type: 'resistance' }
    : one
}

/** "Headband of Intellect +2", or "+1 Chain Shirt". */
export function usualFor(name: string): Modifier[] {
  const plus = /(?:^|\s)\+(\d+)(?=\s|$)/.exec(name)
  const usual = usualWorn(name.replace(plus?.[0] ?? '', '').trim(), plus ? Number(plus[1]) : undefined)
  return usual ?? []
}

function modifiersFor(
  { systems }: Table,
  { name, modifiers: given = usualFor(name) }: GearWords,
): Modifier[] | Refusal {
  return unknownStat(systems, given) ?? validate(modifiers, given.map(withUsualType))
}

export function readGear(line: Line): GearWords {
  const stats = statsOf(line.systems)
  const name = line.name('the item’s name', {
    test: (rest) => startsWithModifier(rest, stats) || /^anyway$/i.test(rest),
  })
  return withoutBlanks({ name, modifiers: readModifiers(line) })
}

const isUsual = ({ name, modifiers: own }: Gear): boolean => dequal(own, usualFor(name).map(withUsualType))

/** As `readGear` reads it. */
export function gearWords(gear: Gear): string {
  return isUsual(gear) ? gear.name : [gear.name, ...gear.modifiers.map(modifierWords)].join(' ')
}

/** Figures that came from an item's name follow it to another usual name, unless they are edited too. */
export function followedModifiers(gear: Gear, edit: Required<GearWords>): Modifier[] | undefined {
  const usual = usualFor(edit.name).map(withUsualType)
  const follows = isUsual(gear) && dequal(edit.modifiers, gear.modifiers) && usual.length > 0
  return follows && !dequal(usual, gear.modifiers) ? usual : undefined
}

/** What a holder has of that name, given any new modifiers; or else a new piece, not yet among the items. */
function gearCalled(table: Table, holder: Id | null, words: GearWords): Gear | Refusal {
  const known = findNamed(gearOf(table.campaign, holder), words.name)
  if (known && !words.modifiers) return known
  const called = validate(name, words.name)
  if (isRefusal(called)) return called
  const figures = modifiersFor(table, words)
  if (isRefusal(figures)) return figures
  if (known) return Object.assign(known, { modifiers: figures })
  return { id: newId(table, 'i'), kind: 'gear', name: called, holder, worn: false, modifiers: figures }
}

/** The sheet's list of what is worn. What it leaves out is taken off, and kept. */
export function writeWorn(
  table: Table,
  { id: holder }: Character,
  list: readonly string[],
): Refusal | undefined {
  const { campaign, systems } = table
  for (const gear of wornBy(campaign, holder)) gear.worn = false
  for (const entry of list) {
    const line = new Line(campaign, systems, entry)
    const words = readGear(line)
    line.finish()
    const gear = line.problem ?? gearCalled(table, holder, words)
    if (isRefusal(gear)) return { ...gear, field: 'worn' }
    campaign.items[gear.id] = Object.assign(gear, { worn: true })
  }
  return undefined
}

const gearFields = { name, modifiers: modifiers.optional() }

const figuresOf = (gear: Pick<Gear, 'modifiers'>): string =>
  gear.modifiers.map(modifierWords).join(', ') || 'it changes no figure'

export const gearCommands = {
  addGear: command({ holder: id.nullable(), ...gearFields }, (table, { holder, ...words }) => {
    const figures = modifiersFor(table, words)
    if (isRefusal(figures)) return figures
    const gear: Gear = {
      id: newId(table, 'i'),
      kind: 'gear',
      name: words.name,
      holder,
      worn: false,
      modifiers: figures,
    }
    return acquire(table, gear, figuresOf(gear))
  }),

  editGear: command({ item: id, name, modifiers }, (table, { item, ...words }) => {
    const gear = table.campaign.items[item]
    if (gear?.kind !== 'gear') return GONE
    const figures = followedModifiers(gear, words) ?? modifiersFor(table, words)
    if (isRefusal(figures)) return figures
    tell(table, {
      type: 'itemEdited',
      item: gear.name,
      renamed: words.name === gear.name ? null : words.name,
      does: figuresOf({ modifiers: figures }),
    })
    Object.assign(gear, { name: words.name, modifiers: figures })
    return undefined
  }),

  /** Puts on what they carry of that name, or something new. */
  wear: characterCommand(gearFields, (table, character, words) => {
    const gear = gearCalled(table, character.id, words)
    if (isRefusal(gear)) return gear
    if (gear.worn && !words.modifiers) return undefined
    table.campaign.items[gear.id] = Object.assign(gear, { worn: true })
    tell(table, { type: 'worn', who: person(character), item: gear.name, on: true, does: figuresOf(gear) })
    return crowded(table.campaign.items, 'items')
  }),

  setWorn: command({ item: id, worn: z.boolean() }, (table, { item, worn }) => {
    const gear = table.campaign.items[item]
    if (!gear) return GONE
    const who = holderOf(table, gear.holder)
    if (gear.kind !== 'gear' || !who)
      return refuse('notWearable', `${gear.name} is nothing that anyone has to wear.`)
    if (gear.worn === worn) return undefined
    gear.worn = worn
    tell(table, { type: 'worn', who, item: gear.name, on: worn, does: figuresOf(gear) })
    return undefined
  }),
}
