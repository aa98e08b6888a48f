import type { z } from 'zod'
import type { Chart, Grid } from '../base/chart'
import type { Id } from '../base/fields'
import type { Refusal } from '../base/refusal'
import type { DiceKind } from '../base/typed-dice'
import type { Campaign, Character, Figures, HouseRules, Item, Queued, Task } from '../engine/campaign'
import type { Command, PlainCommand } from '../engine/commands'
import type { GameEvent } from '../engine/events'
import type { Sheet, SheetField } from '../engine/sheets/sheet'
import type { Activity, Cost } from '../world/activity/model'
import type { Working } from '../world/casting/working'
import type { Deal } from '../world/items/phrases'
import type { Column, Understood } from './column'
import type { CommandRule } from './command'
import type { Due } from './due'
import type { Mark, Person } from './event'
import type { Line } from './line'
import type { Offers } from './offers'
import type { TablePhrase, Usage, WhoPhrase } from './phrase'
import type { Halt, Warning } from './question'
import type { RuleTable, Setting } from './setting'
import type { Table } from './table'
import type { Wordings } from './wording'

export type Magic = Character['magic']
export type SystemId = Magic['system']

/** What a caster spends and regains: mana, or Endurance. */
export interface Reserve {
  name: string
  current: number
  max: number
}

/** A figure and its maximum. */
export interface Gauge {
  current: number
  max: number
}

/** A heading and what stands under it. An empty one is left out. */
export type Listing = [heading: string, entries: string[]]

export type OddsTable = Grid & { title: string }

/** What the campaign's schema is put together from. It stands apart, as the manifest's own type rests on that schema. */
export interface SystemData {
  /** A character's `magic`. Its `system` is the system's name in the list. */
  magic: z.ZodObject
  /** What its tasks and its items hold, each told apart by `kind`. */
  work: readonly z.ZodObject[]
  items: readonly z.ZodObject[]
  /** Its share of a sheet, and of a character's plain figures in the party JSON. */
  sheet: z.ZodRawShape
  figures: z.ZodRawShape
  rules?: { schema: z.ZodObject; usual: object }
  events: object
}

export interface ItemKind<Kind extends Item = Item> {
  /** For handouts: "Opal 6/6". */
  words(item: Kind): string
  /** Why a character of another system cannot hold it. Without this, anyone can. */
  unfitFor?(character: Character): Refusal
  /** It is about to leave its holder. */
  parting?(table: Table, item: Kind): void
  /** Rewrites the moments in a copy that is leaving for a file, or arriving from one. */
  carry?(item: Kind, to: Transfer): void
}

/** How a system's characters are made, and their sheets read and written. */
export interface Sheets<C extends Character> {
  columns: Column[]
  /** Common figures that its sheets write with a sign, so that a sign is no change. */
  signed?: SheetField[]
  /** How plainly a new character's sheet is of this system: 0 for not at all. */
  claim(campaign: Campaign, sheet: Sheet): number
  newMagic(): C['magic']
  /** What a new character's sheet says where the GM said nothing. */
  usual?(campaign: Campaign, given: Sheet): Sheet
  read(campaign: Campaign, character: C): Sheet
  /** Sets its own fields. The common ones are set already, and `was` is the character before that. */
  write?(table: Table, character: C, sheet: Sheet, was: C): Refusal | undefined
  /** What is meant by a sheet as people write it. `had` is the sheet that it is written over. */
  understand?(campaign: Campaign, sheet: Sheet, had: Sheet): Understood
  /** An imported sheet, without what rests on another campaign's house rules. */
  salvage?(campaign: Campaign, sheet: Sheet): Understood
  /** What on an imported sheet looks like a slip, in sentences. */
  doubts?(campaign: Campaign, sheet: Sheet, character: C): string[]
  /** Whether a feat in another program's file is one that its rules use. */
  usesFeat?(feat: string): boolean
  /** Rewrites the ids and moments in a copy that is leaving for a file, or arriving from one. */
  carry?(character: C, to: Transfer): void
  /** Its plain figures in the party JSON, for a character of any system. */
  toFigures?(campaign: Campaign, character: Character, sheet: Sheet): Figures
  /** What those figures say, where they are not just as `exported`. */
  fromFigures?(figures: Figures, exported: Figures, sheet: Sheet): Sheet
}

export interface Casting<C extends Character> {
  /** What its casts add to the phrase that all systems share. */
  usage: Usage
  /** Reads what follows "WHO cast" in quick entry. */
  read(line: Line, character: C): Command
  /** A caster's best figures, in force. */
  stats(campaign: Campaign, character: C): { casting?: number; concentration?: number; casterLevel?: number }
  /** The names of the spells that the character has. */
  spellsOf(campaign: Campaign, character: C): string[]
  /** What a cast would cost and risk, in sentences, counting the dice that are still to be thrown. */
  foretell(campaign: Campaign, command: PlainCommand): string[]
  /** A spell as this character would cast it, and its price: for its card. */
  inHand(campaign: Campaign, character: C, spell: string): { working: Working; price: string } | undefined
  offers: Offers<C>
  /** Whatever it holds by a spell's name follows a new one. */
  renameSpell(campaign: Campaign, from: string, rename: (spell: string) => string): void
}

/** Dice that a task holds until their time comes. No preview may show them. */
export interface KeptDice<C extends Character> {
  /** Turns any that this work holds to their best faces. */
  turnToBest(work: Task['work']): void
  /** The chance that the check of this work succeeds, if it is about to meet one. */
  chance(campaign: Campaign, character: C, work: Task['work']): number | undefined
  /** The events that reveal them. */
  toldBy: GameEvent['type'][]
}

/** What the lab plots for a system. */
export interface Lab<C extends Character> {
  /** The numbers that house rules bear on, by name, so that a change can be previewed. */
  figures(campaign: Campaign, character: C): Record<string, string>
  charts(campaign: Campaign, character: C): Chart[]
  /** Casters to plot for, each made from one figure that the GM picks. */
  typical(campaign: Campaign): { name: string; rank: string; sheet: (rank: number) => Sheet }[]
  /** What an event shows of a reserve on the way from an act's start to its end. */
  marks(event: GameEvent, events: readonly GameEvent[]): Mark[]
  /** The playtest report's columns, for a table with this reserve: what each event adds, and for whom. */
  tallies: { reserve: string; head: string; of: (event: GameEvent) => [Person, number][] }[]
}

/** A magic system's manifest: all that the rest of Manaboard knows of it. */
export interface MagicSystem<C extends Character = Character, Commands = object> {
  label: string
  /** The dice of its checks, and so of initiative in a campaign of its own. */
  dice: DiceKind
  /** Only a system with this can be a campaign's own. */
  table?: {
    /** A line on what the system is, for choosing it. */
    pitch: string
    sample: { title: string; csv: string }
    /** The system of a character whom none claims. */
    companions: SystemId
  }
  activityNames: Record<Activity, string>
  activityHelp?: string
  firstActivity: Activity
  /** Whether days spent by `pass` keep up its study. */
  needsStudy?: boolean

  commands: Commands
  /** Those of its commands that start a task, and take `then`. */
  taskCommands?: Record<string, CommandRule<unknown>>
  whoPhrases?: WhoPhrase[]
  tablePhrases?: TablePhrase[]
  /** Its commands, put back into those phrases. */
  wordings?: Wordings
  settings?: Setting[]
  ruleTables?: RuleTable[]
  /** Its own stats that a modifier can be to, as they are typed. */
  stats?: string[]
  /** The phrases that bring in its items, after WHO or "stash". */
  deals?: Deal[]
  items?: Partial<Record<Item['kind'], ItemKind>>
  sheets: Sheets<C>
  casting?: Casting<C>
  lab?: Lab<C>

  /** The line under the name: "Wizard 5". */
  calling(character: C): string
  /** For handouts: what they have besides items, and what each level costs and risks. */
  belongings?(campaign: Campaign, character: C): string[]
  oddsTables?(campaign: Campaign, character: C): OddsTable[]
  /** For handouts: their spells under headings, and what these events of theirs came to. */
  spellLists?(campaign: Campaign, character: C): Listing[]
  changes?(campaign: Campaign, events: readonly GameEvent[]): Listing[]

  reserve(campaign: Pick<Campaign, 'rules'>, character: C): Reserve | null
  /** When the reserve will be full if nothing changes; null if it is, or never will be. */
  fullAt?(campaign: Campaign, character: C): number | null
  /** For a reserve whose maximum can move: how to read it and set it, in the system's smallest unit. */
  gauge?: {
    read(campaign: Campaign, character: C): Gauge
    set(character: C, current: number): void
  }

  /** Lets `seconds` pass from the present clock. Nothing falls due before the last of them. */
  elapse?(table: Table, seconds: number): void
  dues?(campaign: Campaign): Due[]
  /** Starts a task whose turn has come, or says why it cannot. It rolls no dice and asks nothing. */
  startQueued?(table: Table, character: C, work: Queued['work']): Halt | undefined
  /** What is still to be paid for a task, in hand or queued, if all goes well. */
  taskCost?(campaign: Campaign, task: Task | Queued): Cost
  keptDice?: KeptDice<C>
  finishTask?(table: Table, character: C, task: Task): void
  taskStopped?(table: Table, character: C, task: Task, why: string): void
  /** What the GM would lose by an act with these events, to be said before it is done. */
  warning?(events: readonly GameEvent[]): Warning | undefined
  /** The house rules have just changed, from `before`. */
  rulesChanged?(table: Table, before: HouseRules): void
}

export type MagicSystems = Record<SystemId, MagicSystem>

/** A campaign's system sets its defaults, its initiative dice and the words on screen. */
export function adoptSystem(campaign: Campaign, systems: MagicSystems, system: Campaign['system']): void {
  campaign.system = system
  campaign.rules.table.initiativeDice = systems[system].dice
}

/** How ids and moments read in the campaign, or the file, that something is going to. */
export interface Transfer {
  id: (old: Id) => Id
  time: (old: number) => number
}

export const playableOf = (systems: MagicSystems): SystemId[] =>
  (Object.keys(systems) as SystemId[]).filter((system) => systems[system].table)
