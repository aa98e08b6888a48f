import type { Grid } from '../base/chart'
import type { Id } from '../base/fields'
import type { Refusal } from '../base/refusal'
import type { DiceKind } from '../base/typed-dice'
import type { Campaign, Character, Task } from '../engine/campaign'
import type { Command } from '../engine/commands'
import type { Sheet } from '../engine/sheets/sheet'
import type { Activity } from '../world/activity/model'
import type { Due } from './due'
import type { Line } from './line'
import type { Table } from './table'

export type Magic = Character['magic']
export type SystemId = Magic['system']

/** What a caster spends and regains: mana, or Endurance. */
export interface Reserve {
  name: string
  current: number
  max: number
  /** When it will be full if nothing changes; null if it is, or never will be. */
  fullAt: number | null
}

export type OddsTable = Grid & { title: string }

/** The seam: all that time, fights, sheets and exports know of a way of doing magic. */
export interface MagicSystem<C extends Character = Character> {
  label: string
  activityNames: Record<Activity, string>
  firstActivity: Activity
  /** Whether days spent by `pass` keep up its study. */
  needsStudy?: boolean
  initiativeDice: DiceKind
  /** How plainly a new character's sheet is of this system: 0 for not at all. */
  claim(campaign: Campaign, sheet: Sheet): number
  /** In a campaign of this system, the system of a character whom none claims. */
  companions: SystemId
  newMagic(): C['magic']
  /** What a new character's sheet says where the GM said nothing. */
  usualSheet(campaign: Campaign, given: Sheet): Sheet
  /** Runs `writeCommon`, which sets what every character has, and sets this system's own fields. */
  writeSheet(table: Table, character: C, sheet: Sheet, writeCommon: () => void): Refusal | undefined
  readSheet(campaign: Campaign, character: C): Sheet
  /** What on an imported sheet looks like a slip, in sentences. */
  doubts?(campaign: Campaign, sheet: Sheet): string[]
  /** The character is leaving the campaign. */
  release?(table: Table, character: C): void
  /** Rewrites the ids and moments in a copy of the character that is leaving for a file, or arriving from one. */
  carry?(character: C, to: Transfer): void
  /** The line under the name: "Wizard 5". */
  calling(character: C): string
  /** For handouts: what they carry, and what each level costs and risks. */
  belongings(campaign: Campaign, character: C): string[]
  oddsTables(campaign: Campaign, character: C): OddsTable[]
  reserve(campaign: Campaign, character: C): Reserve | null
  /** The numbers that house rules bear on, by name, so that a change can be previewed. */
  figures(campaign: Campaign, character: C): Record<string, string>
  /** Runs `write`, which changes the house rules, and keeps this system's characters in step. */
  changeRules?(table: Table, write: () => void): void
  /** Lets `seconds` pass from the present clock. Nothing falls due before the last of them. */
  elapse(table: Table, seconds: number): void
  dues(campaign: Campaign): Due[]
  finishTask?(table: Table, character: C, task: Task): void
  taskStopped?(table: Table, character: C, task: Task, why: string): void
  /** Reads what follows "WHO cast" in quick entry. */
  readCast(line: Line, character: C): Command | undefined
  /** The names of the spells that the character has. */
  spellsOf(campaign: Campaign, character: C): string[]
  /** What a cast would cost and risk, in a sentence, before any die is thrown. */
  foretell(campaign: Campaign, command: Command): string | undefined
}

export type MagicSystems = Record<SystemId, MagicSystem>

/** A campaign's system sets its defaults, its initiative dice and the words on screen. */
export function adoptSystem(campaign: Campaign, systems: MagicSystems, system: Campaign['system']): void {
  campaign.system = system
  campaign.rules.table.initiativeDice = systems[system].initiativeDice
}

/** How ids and moments read in the campaign, or the file, that something is going to. */
export interface Transfer {
  id: (old: Id) => Id
  time: (old: number) => number
}
