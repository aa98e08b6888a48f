import { nameKey } from '../../base/names'
import { count } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { lastingScore } from '../../world/creatures/scores'
import { allSpells, spellKey } from '../../world/spells/catalogue'
import type { Spell } from '../../world/spells/model'
import type { FudgeRules } from './house-rules'
import type { Mage } from './model'

export const FORGE = 0
const [CLAW, EAGLE, FLAME, HEARTH, LANTERN, SKULL, STORM, TREE, WEB] = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const

/** Manaboard's own default. The author gives no list of spells by art. */
const BY_SCHOOL: Record<Spell['school'], number> = {
  Abjuration: HEARTH,
  Conjuration: WEB,
  Divination: LANTERN,
  Enchantment: EAGLE,
  Evocation: FLAME,
  Illusion: STORM,
  Necromancy: SKULL,
  Transmutation: CLAW,
  Universal: FORGE,
}

export function artOf(rules: FudgeRules, spell: Spell): number {
  // There is one more art than there are schools, so the Tree takes the transmutations that druids share.
  const byDefault =
    spell.school === 'Transmutation' && spell.levels.druid !== undefined ? TREE : BY_SCHOOL[spell.school]
  return rules.spellArts[spellKey(spell.name)] ?? byDefault
}

export const artName = (rules: FudgeRules, art: number): string => rules.artNames[art] ?? ''

export function findArt({ artNames }: FudgeRules, typed: string): number | undefined {
  const bare = (name: string): string => nameKey(name).replace(/^the /, '')
  const exact = artNames.findIndex((name) => nameKey(name) === nameKey(typed))
  const art = exact >= 0 ? exact : artNames.findIndex((name) => bare(name) === bare(typed))
  return art < 0 ? undefined : art
}

/** Whoever holds any art holds the Forge. */
export const withForge = (arts: readonly number[]): number[] =>
  arts.length > 0 ? [...new Set([FORGE, ...arts])] : []

/** How many arts a mage may hold beside the Forge. */
export const artLimit = (mage: Mage): number => Math.max(1, lastingScore(mage, 'int'))

export const otherArts = (mage: Mage): number => mage.magic.arts.filter((art) => art !== FORGE).length

function holdingWords(held: readonly Spell[]): string {
  const [commonest] = [...Map.groupBy(held, ({ school }) => school)].sort(
    ([, a], [, b]) => b.length - a.length,
  )
  if (!commonest) return 'no spells'
  const [school, ofSchool] = commonest
  return `${count(held.length, 'spell')}, ${ofSchool.length < held.length ? 'mostly ' : ''}${school}`
}

/** Each art with what it holds, as in "41 spells, mostly Evocation", for someone who is choosing one. */
export function artsOnOffer(campaign: Campaign): { art: number; label: string; note: string }[] {
  const rules = campaign.rules.fudge
  const castable = allSpells(campaign).filter(({ levels }) => levels.wizard !== undefined)
  const held = Map.groupBy(castable, (spell) => artOf(rules, spell))
  return rules.artNames.map((label, art) => ({ art, label, note: holdingWords(held.get(art) ?? []) }))
}
