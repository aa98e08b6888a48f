import { dequal } from 'dequal'
import { total } from '../../base/explained'
import { findNamed, hasName, repeatedName, sameName } from '../../base/names'
import { plain, snapshot } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'
import { upheld, type Table } from '../../kernel/table'
import { sendAway } from '../activity/activity'
import { breakTask } from '../activity/tasks'
import { allPeople } from '../creatures/people'
import { refreshWorn } from '../health/influences'
import { reconcile } from '../health/reconcile'
import { hpFigures } from '../health/weakening'
import { renameInEncounters } from '../initiative/prepared'
import { writeWorn } from '../items/gear'
import { follow, isAssumed, typeOver } from './assumed'
import { columnsOf } from './columns'
import { writeEffects } from './effects'
import { checkCon, checkFirstMaxHp, writeHarm, writeHp, writeMaxHp } from './harm'
import { PLAIN_FIELDS, readSheet } from './read-sheet'
import { given, statedFields } from './sheet'

/** A class given without a level takes the Level column, else the level it had, else 1. */
export function classesOn(sheet: Sheet, had: Character['classes'] = []): Character['classes'] {
  const classes =
    sheet.classes ?? (had.length === 1 ? had.map(({ name }) => ({ name, level: undefined })) : had)
  const lone = classes.length === 1 ? sheet.level : undefined
  const replaced = classes.length === 1 && had.length === 1 ? had[0] : undefined
  return classes.map(({ name, level, ...rest }) => ({
    name,
    level: level ?? lone ?? (findNamed(had, name) ?? replaced)?.level ?? 1,
    ...('advances' in rest && rest.advances && { advances: rest.advances }),
  }))
}

function checkClasses(sheet: Sheet, classes: Character['classes']): Refusal | undefined {
  const twice = repeatedName(classes.map(({ name }) => name))
  if (twice) return refuse('classTwice', `${twice} is listed twice.`, 'classes')
  const levels = total(classes.map(({ level }) => level))
  if (sheet.level === undefined || classes.length === 0 || sheet.level === levels) return undefined
  const fix = 'Give each class its level, as in “Wizard 3 / Fighter 2”.'
  return refuse('levels', `Level is ${sheet.level}, but the classes add up to ${levels}. ${fix}`, 'level')
}

function checkName(campaign: Campaign, character: Character, name = character.name): Refusal | undefined {
  if (name === character.name) return undefined
  if (sameName(name, 'all'))
    return refuse('name', '“All” means the whole party, so it cannot be a name.', 'name')
  const others = allPeople(campaign).map((other) => other.name)
  const taken = !sameName(name, character.name) && hasName(others, name)
  return taken ? refuse('nameTaken', `There is already someone called ${name}.`, 'name') : undefined
}

function checkAway({ fight }: Campaign, { id, name }: Character, { away }: Sheet): Refusal | undefined {
  if (!away || !(id in fight.combatants)) return undefined
  return refuse('inFight', `${name} is in the fight. “${name} away” takes them out of it.`, 'away')
}

/** Sets just these figures, whoever they come from. */
export function writeFigures(table: Table, character: Character, sheet: Sheet): Refusal | undefined {
  const hitPoints = hpFigures(character)
  const was = snapshot(character)
  if (sheet.name && sheet.name !== character.name) renameInEncounters(table.campaign, character, sheet.name)
  Object.assign(character, given(sheet, ...PLAIN_FIELDS))
  if (sheet.away) sendAway(table.campaign, character)
  else if (sheet.away === false) delete character.away
  if (sheet.classes ?? sheet.level) character.classes = classesOn(sheet, character.classes)
  writeMaxHp(character, sheet, hitPoints)
  const { sheets } = table.systems[character.magic.system]
  const wornRefusal = sheet.worn && writeWorn(table, character, sheet.worn)
  if (sheet.worn) refreshWorn(table, character)
  const halt =
    wornRefusal ??
    writeEffects(table, character, sheet) ??
    writeHarm(table, character, sheet) ??
    sheets.write?.(table, character, sheet, was) ??
    writeHp(character, sheet)
  reconcile(table, character)
  return halt
}

/** What would be assumed of someone with this system, these classes and this Con. */
export const usualFor = ({ campaign, systems }: Table, { magic, classes, con }: Character): Sheet =>
  systems[magic.system].sheets.usual?.(campaign, { classes, con }) ?? {}

/** The assumed maximums that a typed figure is above, which rise to meet it. */
function outgrown({ campaign, systems }: Table, character: Character, typed: Sheet): Sheet {
  const raised = columnsOf(systems).flatMap(({ field, maximumOf }): [SheetField, number][] => {
    const figure = maximumOf && typed[maximumOf]
    if (typeof figure !== 'number' || typed[field] !== undefined || !isAssumed(character, field)) return []
    return figure > Number(readSheet(campaign, systems, character)[field]) ? [[field, figure]] : []
  })
  return Object.fromEntries(raised)
}

/** Sets what the GM has stated, and the assumed figures that follow from it. */
export function writeSheet(table: Table, character: Character, typed: Sheet): Refusal | undefined {
  const sheet = { ...typed, ...outgrown(table, character, typed) }
  const classes = classesOn(sheet, character.classes)
  const halt = upheld(table, [
    checkName(table.campaign, character, sheet.name),
    checkClasses(sheet, classes),
    checkAway(table.campaign, character, sheet),
    checkCon(character, sheet),
    checkFirstMaxHp(character, sheet),
  ])
  if (halt) return halt
  if (sheet.activity && sheet.activity !== character.activity && sheet.activity !== 'heavy')
    breakTask(table, character, 'another activity')

  const { con = character.con } = sheet
  const stated = statedFields(sheet)
  const hasMoved = con !== character.con || !dequal(classes, plain(character.classes))
  const usual = { before: usualFor(table, character), after: usualFor(table, { ...character, classes, con }) }
  const followed = hasMoved ? follow(table, character, usual, stated) : {}
  const refusal = writeFigures(table, character, { ...followed, ...given(sheet, ...stated) })
  typeOver(character, stated)
  return refusal
}
