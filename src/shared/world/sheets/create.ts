import { LIMITS } from '../../base/limits'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { playableOf, type MagicSystems } from '../../kernel/system'
import { newId, type Table } from '../../kernel/table'
import { USUAL_DETAIL } from '../creatures/shown'
import { markAssumed } from './assumed'
import { given, statedFields } from './sheet'
import { writeSheet } from './write-sheet'

export const TOO_MANY_PEOPLE = refuse('limit', `A campaign holds at most ${LIMITS.people} characters.`)

/** The system that a sheet most plainly belongs to, if any. The campaign's own wins a tie. */
export function claimant(
  campaign: Campaign,
  systems: MagicSystems,
  sheet: Sheet,
): Campaign['system'] | undefined {
  const claim = (system: Campaign['system']): number => systems[system].sheets.claim(campaign, sheet)
  const claiming = [campaign.system, ...playableOf(systems)].filter((system) => claim(system) !== 0)
  return claiming.sort((a, b) => claim(b) - claim(a))[0]
}

export function createCharacter(table: Table, sheet: Sheet): Character | Refusal {
  const { campaign, systems } = table
  if (sheet.name === undefined) return refuse('noName', 'A character needs a name.', 'name')
  if (campaign.roster.length >= LIMITS.people) return TOO_MANY_PEOPLE
  const unclaimed = systems[campaign.system].table?.companions ?? campaign.system
  const system = systems[sheet.system ?? claimant(campaign, systems, sheet) ?? unclaimed]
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
