import type { Command } from '../campaign/commands'
import type { Id } from '../campaign/fields'
import type { Campaign, Character } from '../campaign/model'
import { groupCalled } from '../encounter/groups'
import { allPeople } from '../encounter/people'
import { nameKey, type Named } from '../names'
import { allSpells, findSpell } from '../spells/catalogue'
import { FAMOUS_NAMES } from '../spells/wizards'
import type { Line } from './line'

/** What a line asks for. */
export type Order = Command | { type: 'undo'; anyway?: boolean } | { type: 'redo'; anyway?: boolean }

/** For the `?` sheet and `--help`. */
export interface Usage {
  usage: string
  help: string
  /** Hidden from a table that has no such magic. */
  system?: Character['magic']['system']
}

interface Described extends Usage {
  /** The words that begin it; after WHO, if it has one. */
  verbs: string[]
}

export interface TablePhrase extends Described {
  read: (line: Line, verb: string) => Order | undefined
}

export interface WhoPhrase extends Described {
  /** Verbs that are understood, but not offered. */
  aliases?: string[]
  read: (line: Line, who: Subject, verb: string) => Order | undefined
}

export interface Subject {
  ids: Id[]
  /** Whether the GM said "all", which passes over those to whom the phrase cannot apply. */
  all: boolean
}

export const anyOf =
  (...keywords: string[]) =>
  (word: string): boolean =>
    word === 'anyway' || keywords.includes(word)

export const isNumeric = (word: string): boolean => /^[+−-]?\d/.test(word)

interface Group {
  name: string
  ids: Id[]
}

function groupNamed(campaign: Campaign, text: string): Group | undefined {
  const ids = groupCalled(campaign, text)
  return ids && { name: nameKey(text), ids }
}

export function readPeople(line: Line, follows: (word: string) => boolean): Subject {
  const { campaign } = line
  const people = allPeople(campaign).map(({ id, name }): Group => ({ name, ids: [id] }))
  const choices = {
    what: 'character',
    groups: [people],
    lookUp: (text: string) => groupNamed(campaign, text),
  }
  const named = line.list(() => line.choose(choices, (word) => word === 'and' || follows(word)))
  return { ids: named.flatMap(({ ids }) => ids), all: named.some(({ name }) => name === 'all') }
}

export function onePerson(line: Line, { ids }: Subject): Id {
  if (ids.length !== 1) line.fail('That is for one person at a time.')
  return ids[0] ?? ''
}

export function oneCharacter(line: Line, who: Subject): Character | undefined {
  const character = line.campaign.characters[onePerson(line, who)]
  if (!character) line.fail('A plain foe has no sheet. Add a character outside the party for an NPC caster.')
  return character
}

/** A spell's name. The start of one is looked for first among `own`. */
export function readSpell(line: Line, own: string[], follows: (word: string) => boolean): string {
  const { campaign } = line
  const famous = [...FAMOUS_NAMES.values()].map((name) => ({ name }))
  const groups = [own.map((name) => ({ name })), allSpells(campaign), famous]
  const lookUp = (text: string): Named | undefined => findSpell(campaign, text)
  const name = line.choose({ what: 'spell', groups, lookUp }, follows)?.name ?? ''
  return lookUp(name)?.name ?? name
}
