import { z } from 'zod'
import { total } from '../../base/explained'
import { id, name, type Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { findNamed, sameName } from '../../base/names'
import { changed, withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { someOf } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { command, GONE } from '../../kernel/command'
import { crowded, newId, tell, type Table } from '../../kernel/table'
import {
  encounterNotes,
  foeGroup,
  foeGroups,
  groupName,
  type Encounter,
  type FoeGroup,
} from '../initiative/model'
import { characterFor } from './joining'

const ROOM_FOR_A_NUMBER = 10

const encounterNamed = ({ encounters }: Campaign, called: string): Encounter | undefined =>
  findNamed(Object.values(encounters), called)

/** "Goblin and Ogre"; or "Goblin and Ogre 2", if there is one of those already. */
function freshName(campaign: Campaign, wanted: string): string {
  const stem = wanted
    .slice(0, LIMITS.nameLength - ROOM_FOR_A_NUMBER)
    .toWellFormed()
    .trim()
  let fresh = stem
  for (let number = 2; encounterNamed(campaign, fresh); number++) fresh = `${stem} ${number}`
  return fresh
}

/** Every encounter is stored by this, and only once it is known to fit. */
function keep({ campaign }: Table, encounter: Encounter): Refusal | undefined {
  const namesake = encounterNamed(campaign, encounter.name)
  if (namesake && namesake.id !== encounter.id)
    return refuse('taken', `There is already an encounter called ${namesake.name}.`)
  if (total(encounter.foes.map(({ count }) => count)) > LIMITS.people)
    return refuse('limit', `An encounter holds at most ${LIMITS.people} foes.`)
  const halt = crowded({ ...campaign.encounters, [encounter.id]: encounter }, 'prepared encounters')
  if (!halt) campaign.encounters[encounter.id] = encounter
  return halt
}

function revise(
  table: Table,
  known: Encounter,
  changes: Partial<Encounter>,
  did: string,
): Refusal | undefined {
  tell(table, { type: 'encounterEdited', name: known.name, did })
  return keep(table, { ...known, ...changes })
}

const isSame = (a: FoeGroup, b: FoeGroup): boolean =>
  Object.keys({ ...changed(a, b), ...changed(b, a) }).length === 0

const isListed = ({ foes }: Encounter, called: string): boolean =>
  foes.some((one) => one.count === 1 && sameName(one.name, called))

/** One line of an encounter. The name guards against a second click, after the lines have moved up. */
const lineFields = { encounter: id, line: z.int().min(0), name }

function lineOf(
  { encounters }: Campaign,
  at: { encounter: Id; line: number; name: string },
): [Encounter, FoeGroup] | undefined {
  const known = encounters[at.encounter]
  const group = known?.foes[at.line]
  return known && group?.name === at.name ? [known, group] : undefined
}

const alreadyListed = (campaign: Campaign, known: Encounter, group: FoeGroup): Refusal | undefined =>
  characterFor(campaign, group) && isListed(known, group.name)
    ? refuse('taken', `${group.name} is already in ${known.name}.`)
    : undefined

/** More of the same swell the line that is there. */
function withGroup(lines: readonly FoeGroup[], group: FoeGroup): FoeGroup[] {
  const alike = lines.find(
    (one) => sameName(one.name, group.name) && isSame(one, { ...group, name: one.name, count: one.count }),
  )
  if (!alike) return [...lines, group]
  return lines.map((one) => (one === alike ? { ...one, count: one.count + group.count } : one))
}

function addGroups(table: Table, encounter: Id, groups: readonly FoeGroup[]): Refusal | undefined {
  const { campaign } = table
  for (const group of groups) {
    const known = campaign.encounters[encounter]
    if (!known) return GONE
    const foes = characterFor(campaign, group) ? [...known.foes, group] : withGroup(known.foes, group)
    const halt =
      alreadyListed(campaign, known, group) ?? revise(table, known, { foes }, `gains ${groupName(group)}`)
    if (halt) return halt
  }
  return undefined
}

/** A line that waits for a sheet of this name needs no second. */
export function listNewcomer(table: Table, encounter: Id, called: string): Refusal | undefined {
  const known = table.campaign.encounters[encounter]
  if (!known) return GONE
  if (isListed(known, called)) return undefined
  const foes = [...known.foes, { name: called, count: 1, hidden: false }]
  return revise(table, known, { foes }, `gains ${called}`)
}

export const preparedCommands = {
  /** It replaces another's foes only if it is given that one's name. */
  prepareEncounter: command(
    { name: name.optional(), foes: foeGroups.default([]) },
    (table, { name: given, foes }) => {
      const { campaign } = table
      const called = given ?? freshName(campaign, someOf(foes) || 'New encounter')
      const replaced = encounterNamed(campaign, called)
      tell(table, { type: 'prepared', name: called, kept: true, afresh: replaced !== undefined })
      return keep(table, { ...replaced, id: replaced?.id ?? newId(table, 'p'), name: called, foes })
    },
  ),

  copyEncounter: command({ encounter: id }, (table, { encounter }) => {
    const known = table.before.encounters[encounter]
    if (!known) return GONE
    const called = freshName(table.campaign, known.name.replace(/ \d{1,4}$/, ''))
    const foes = known.foes.map((group) => ({ ...group }))
    tell(table, { type: 'prepared', name: called, kept: true })
    return keep(table, {
      ...withoutBlanks({ notes: known.notes }),
      id: newId(table, 'p'),
      name: called,
      foes,
    })
  }),

  renameEncounter: command({ encounter: id, name }, (table, { encounter, name: called }) => {
    const known = table.campaign.encounters[encounter]
    if (!known) return GONE
    return called === known.name ? undefined : revise(table, known, { name: called }, `is renamed ${called}`)
  }),

  noteEncounter: command({ encounter: id, notes: encounterNotes }, (table, { encounter, notes }) => {
    const known = table.campaign.encounters[encounter]
    if (!known) return GONE
    return notes === (known.notes ?? '') ? undefined : revise(table, known, { notes }, 'has new notes')
  }),

  addToEncounter: command(
    { encounter: id, foe: foeGroup, more: foeGroups.default([]) },
    (table, { encounter, foe, more }) => addGroups(table, encounter, [foe, ...more]),
  ),

  /** Null clears a field. */
  editInEncounter: command({ ...lineFields, changes: z.record(z.string(), z.unknown()) }, (table, fields) => {
    const [known, group] = lineOf(table.campaign, fields) ?? []
    if (!known || !group) return GONE
    const given = Object.entries<unknown>({ ...group, ...fields.changes }).filter(
      ([, value]) => value !== null,
    )
    const edited = validate(foeGroup, Object.fromEntries(given))
    if (isRefusal(edited)) return edited
    if (isSame(edited, group)) return undefined
    const others = { ...known, foes: known.foes.toSpliced(fields.line, 1) }
    const foes = known.foes.with(fields.line, edited)
    return (
      alreadyListed(table.campaign, others, edited) ??
      revise(table, known, { foes }, `has a change to ${groupName(edited)}`)
    )
  }),

  removeFromEncounter: command(lineFields, (table, fields) => {
    const [known, group] = lineOf(table.campaign, fields) ?? []
    if (!known || !group) return GONE
    return revise(table, known, { foes: known.foes.toSpliced(fields.line, 1) }, `loses ${groupName(group)}`)
  }),

  forgetEncounter: command({ encounter: id }, (table, { encounter }) => {
    const known = table.campaign.encounters[encounter]
    if (!known) return GONE
    tell(table, { type: 'prepared', name: known.name, kept: false })
    delete table.campaign.encounters[encounter]
    return undefined
  }),
}
