import { distinctNames, nameKey } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import type { MagicSystems } from '../../kernel/system'
import { everyone } from '../creatures/roster'
import { SCHOOLS, SPELL_LISTS, type Spell } from './model'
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

function readFacts(row: string): Spell {
  const [name = '', school, ...cells] = row.split('\t')
  const [domains = '', duration = '', save = ''] = cells.slice(SPELL_LISTS.length)
  return {
    name,
    school: SCHOOLS.find((known) => known === school) ?? 'Universal',
    levels: Object.fromEntries(
      SPELL_LISTS.flatMap((list, at) => (cells[at] ? [[list, Number(cells[at])]] : [])),
    ),
    domains: [...domains.matchAll(/(\w+) (\d)/g)].map(([, domain = '', level]) => ({
      name: domain,
      level: Number(level),
    })),
    duration,
    save,
  }
}

const SHIPPED: ReadonlyMap<string, Spell> = new Map(
  facts
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map(readFacts)
    .map((spell) => [spellKey(spell.name), spell]),
)

export const shippedSpell = (name: string): Spell | undefined => SHIPPED.get(spellKey(name))

export function allSpells({ spells }: SpellEdits): Spell[] {
  return [...new Map([...SHIPPED, ...Object.entries(spells)]).values()]
}

const KEYS_BY_FAMOUS_NAME: ReadonlyMap<string, string> = new Map(
  [...FAMOUS_NAMES].map(([name, famous]) => [spellKey(famous), spellKey(name)]),
)

/** A spell by its name, or by its famous one. Anyone else's name before it makes another spell. */
export function findSpell({ spells }: SpellEdits, name: string): Spell | undefined {
  const typed = spellKey(name)
  const key = KEYS_BY_FAMOUS_NAME.get(typed) ?? typed
  return spells[typed] ?? spells[key] ?? SHIPPED.get(key)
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
