import { distinctNames, nameKey } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import type { MagicSystems } from '../../kernel/system'
import { everyone } from '../creatures/roster'
import { AIMS, SCHOOLS, SPELL_LISTS, spellDetails, STANCES, type Spell } from './model'
import facts from './srd-spells.tsv?raw'
import { FAMOUS_NAMES } from './wizards'

type SpellEdits = Pick<Campaign, 'spells'>

/** One key for "Restoration, Lesser" and "lesser restoration". */
export function spellKey(name: string): string {
  const spoken = nameKey(name).replace(
    /^(.*), ?(lesser|greater|mass)$|^(.*) \((lesser|greater|mass)\)$/,
    '$2$4 $1$3',
  )
  // The prefix keeps a spell called "constructor" clear of what every object inherits.
  return `:${spoken.replaceAll("'", '').replaceAll('-', ' ')}`
}

const [HEADER = '', ...ROWS] = facts.split(/\r?\n/).filter(Boolean)
const COLUMNS = new Map(HEADER.split('\t').map((column, at) => [column, at]))

function readFacts(row: string): Spell {
  const cells = row.split('\t')
  const cell = (column: string): string => cells[COLUMNS.get(column) ?? -1] ?? ''
  return {
    name: cell('name'),
    school: SCHOOLS.find((known) => known === cell('school')) ?? 'Universal',
    levels: Object.fromEntries(
      SPELL_LISTS.flatMap((list) => (cell(list) ? [[list, Number(cell(list))]] : [])),
    ),
    domains: [...cell('domains').matchAll(/(\w+) (\d)/g)].map(([, domain = '', level]) => ({
      name: domain,
      level: Number(level),
    })),
    duration: cell('duration'),
    save: cell('save'),
    stance: STANCES.find((known) => known === cell('stance')),
    subschool: cell('subschool'),
    descriptors: cell('descriptors'),
    components: cell('components'),
    castingTime: cell('casting_time'),
    range: cell('range'),
    aim: AIMS.find((known) => known === cell('aim')),
    area: cell('area'),
    savingThrow: cell('saving_throw'),
    resistance: cell('spell_resistance'),
    gp: Number(cell('material_gp')),
    xp: Number(cell('xp')),
    outcomes: cell('outcomes'),
    summary: cell('summary'),
  }
}

const SHIPPED: ReadonlyMap<string, Spell> = new Map(
  ROWS.map(readFacts).map((spell) => [spellKey(spell.name), Object.freeze(spell)]),
)

function ownSpell({ spells }: SpellEdits, key: string): Spell | undefined {
  const own = spells[key]
  return own && { ...SHIPPED.get(key), ...own }
}

export const shippedSpell = (name: string): Spell | undefined => SHIPPED.get(spellKey(name))

/** What a campaign keeps of a spell: no detail that is as shipped, so that a mend of the shipped one still reaches it. */
export function withOwnDetails(spell: Spell): Spell {
  const shipped = shippedSpell(spell.name)
  const own = { ...spell }
  for (const detail of spellDetails.keyof().options)
    if (own[detail] === undefined || own[detail] === shipped?.[detail]) delete own[detail]
  return own
}

/** The shipped spells, with the campaign's versions in their place, and then the campaign's own. */
export function allSpells({ spells }: SpellEdits): Spell[] {
  const all = new Map(SHIPPED)
  for (const [key, own] of Object.entries(spells)) all.set(key, { ...SHIPPED.get(key), ...own })
  return [...all.values()]
}

const KEYS_BY_FAMOUS_NAME: ReadonlyMap<string, string> = new Map(
  [...FAMOUS_NAMES].map(([name, famous]) => [spellKey(famous), spellKey(name)]),
)

/** A spell by its name, or by its famous one. Anyone else's name before it makes another spell. */
export function findSpell(campaign: SpellEdits, name: string): Spell | undefined {
  const typed = spellKey(name)
  const key = KEYS_BY_FAMOUS_NAME.get(typed) ?? typed
  return ownSpell(campaign, typed) ?? ownSpell(campaign, key) ?? SHIPPED.get(key)
}

/** Names as the catalogue spells them, once each. Unknown ones are kept as typed. */
export const spellNames = (campaign: SpellEdits, typed: readonly string[]): string[] =>
  distinctNames(typed.map((name) => findSpell(campaign, name)?.name ?? name))

export const allDomains = (campaign: SpellEdits): string[] =>
  distinctNames(allSpells(campaign).flatMap((spell) => spell.domains.map(({ name }) => name))).sort()

/** Names in someone's book that the campaign has no facts for. */
export function unlevelledSpells(campaign: Campaign, systems: MagicSystems): string[] {
  const written = everyone(campaign).flatMap(
    (one) => systems[one.magic.system].sheets.read(campaign, one).spells ?? [],
  )
  return distinctNames(written.filter((name) => !findSpell(campaign, name)))
}

export const lowestLevel = (spell: Spell): number | undefined =>
  [...Object.values(spell.levels), ...spell.domains.map(({ level }) => level)].sort((a, b) => a - b)[0]
