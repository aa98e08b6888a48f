import { dequal } from 'dequal'
import { total } from '../../base/explained'
import { LIMITS } from '../../base/limits'
import { findNamed, hasName, repeatedName, sameName } from '../../base/names'
import { plain, snapshot } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'
import { playableOf, type MagicSystems } from '../../kernel/system'
import { newId, upheld, type Table } from '../../kernel/table'
import { sendAway } from '../activity/activity'
import { breakTask } from '../activity/tasks'
import { levelOf } from '../creatures/body'
import { knownFigures } from '../creatures/model'
import { allPeople } from '../creatures/people'
import { USUAL_DETAIL } from '../creatures/shown'
import { refreshWorn } from '../health/influences'
import { reconcile } from '../health/reconcile'
import { gearWords, wornBy, writeWorn } from '../items/gear'
import { renameInEncounters } from '../initiative/prepared'
import { follow, isAssumed, markAssumed, typeOver } from './assumed'
import { columnsOf } from './columns'
import { readEffects, writeEffects } from './effects'
import { checkCon, checkFirstMaxHp, hitPointGauge, readHarm, writeHarm, writeHp, writeMaxHp } from './harm'
import { given, statedFields } from './sheet'

export const TOO_MANY_PEOPLE = refuse('limit', `A campaign holds at most ${LIMITS.people} characters.`)

const COMMON = [
  'name',
  'player',
  'inParty',
  'int',
  'wis',
  'cha',
  'con',
  'fortitude',
  'initiative',
  'activity',
  ...knownFigures.keyof().options,
] as const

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
  const hitPoints = hitPointGauge(character)
  const was = snapshot(character)
  if (sheet.name && sheet.name !== character.name) renameInEncounters(table.campaign, character, sheet.name)
  Object.assign(character, given(sheet, ...COMMON))
  if (sheet.away) sendAway(table.campaign, character)
  else if (sheet.away === false) delete character.away
  if (sheet.classes ?? sheet.level) character.classes = classesOn(sheet, character.classes)
  writeMaxHp(character, sheet, hitPoints)
  const { sheets } = table.systems[character.magic.system]
  const unworn = sheet.worn && writeWorn(table, character, sheet.worn)
  if (sheet.worn) refreshWorn(table, character)
  const halt =
    unworn ??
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
  const unwritten = writeFigures(table, character, { ...followed, ...given(sheet, ...stated) })
  typeOver(character, stated)
  return unwritten
}

export function readSheet(campaign: Campaign, systems: MagicSystems, character: Character): Sheet {
  return {
    ...given({ ...character, maxHp: undefined, nonlethal: undefined, negativeLevels: undefined }, ...COMMON),
    away: character.away === true,
    classes: snapshot(character.classes),
    level: character.classes.length > 0 ? levelOf(character) : undefined,
    worn: wornBy(campaign, character.id).map(gearWords),
    ...readHarm(character),
    ...systems[character.magic.system].sheets.read(campaign, character),
  }
}

/** The system that a sheet most plainly belongs to, if any. The campaign's own wins a tie. */
export function claimant(
  campaign: Campaign,
  systems: MagicSystems,
  sheet: Sheet,
): Campaign['system'] | undefined {
  const claim = (system: Campaign['system']): number => systems[system].sheets.claim(campaign, sheet)
  return [campaign.system, ...playableOf(systems)].filter(claim).sort((a, b) => claim(b) - claim(a))[0]
}

export function createCharacter(table: Table, sheet: Sheet): Character | Refusal {
  const { campaign } = table
  if (sheet.name === undefined) return refuse('noName', 'A character needs a name.', 'name')
  if (campaign.roster.length >= LIMITS.people) return TOO_MANY_PEOPLE
  const { systems } = table
  const system =
    systems[
      sheet.system ??
        claimant(campaign, systems, sheet) ??
        systems[campaign.system].table?.companions ??
        campaign.system
    ]
  const character: Character = {
    id: newId(table, 'c'),
    name: '',
    player: '',
    inParty: true,
    shown: USUAL_DETAIL,
    classes: [],
    int: 10,
    wis: 10,
    cha: 10,
    con: 10,
    fortitude: 0,
    initiative: 0,
    maxHp: null,
    wounds: 0,
    conDamage: 0,
    stable: false,
    outUntil: null,
    bedRest: null,
    slept: 0,
    activity: system.firstActivity,
    task: null,
    magic: system.sheets.newMagic(),
  }
  campaign.characters[character.id] = character
  campaign.roster.push(character.id)
  const usual = system.sheets.usual?.(campaign, sheet) ?? {}
  const stated = given(sheet, ...statedFields(sheet))
  const halt = writeSheet(table, character, { ...usual, ...stated })
  markAssumed(table, character, usual, stated)
  return halt ?? character
}

/** The headers of whatever a sheet states, 0 and empty lists apart, that is no part of this character's own. */
export function unusedFields(
  campaign: Campaign,
  systems: MagicSystems,
  character: Character,
  sheet: Sheet,
): string[] {
  const own = { ...readSheet(campaign, systems, character), effects: readEffects(campaign, character) }
  return columnsOf(systems)
    .filter(({ field, make }) => own[field] === undefined && !['', '0'].includes(make(sheet)))
    .map(({ header }) => header)
}
