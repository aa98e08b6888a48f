import { skillKey } from '../../base/d20'
import type { Id } from '../../base/fields'
import { distinctNames, sameName, type Named } from '../../base/names'
import { plain } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Item } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { newId, type Table } from '../../kernel/table'
import { bare } from '../../world/creatures/scores'
import { setReserve } from '../../world/health/reconcile'
import { discard } from '../../world/items/items'
import { isAssumed, offer, withdrawOffer } from '../../world/sheets/assumed'
import { given, statedFields } from '../../world/sheets/sheet'
import { spellNames } from '../../world/spells/catalogue'
import { castingSkills, distinctFeats, findClass, ranksIn } from './classes'
import type { ManaRules } from './house-rules'
import { addersOf, gemCapacity, gemsOf, spentUses } from './items'
import { POINT, type ManaCharacter, type ManaMagic } from './model'
import { bookCalling, refitPicks, rewriteBook } from './picks'
import { adjustTo, holdTypedMax, manaOf, maxMana } from './pool'
import { checkAdvances, statedClasses, withUsualAdvances } from './prestige'

export const newManaMagic = (): ManaMagic => ({
  system: 'mana',
  pool: 0,
  adjustment: 0,
  rolls: [],
  ranks: [],
  castingBonus: 0,
  concentration: 0,
  feats: [],
  domains: [],
  spells: [],
  picks: [],
  failedCopies: [],
  studiedAt: null,
  studying: 0,
  recent: [],
})

/** A Fudge table has wizards too, but none with mana or gems. */
export function manaClaim(campaign: Campaign, sheet: Sheet): number {
  const hasClass = (sheet.classes ?? []).some(({ name }) => findClass(campaign.rules.mana, name))
  const hasMana = [sheet.mana, sheet.maxMana, sheet.gems?.length, sheet.adders?.length].some(Boolean)
  return Number(hasClass) + Number(hasMana)
}

export function writeRanks(
  campaign: Campaign,
  character: ManaCharacter,
  ranks: NonNullable<Sheet['ranks']>,
): void {
  const skills = castingSkills(campaign.rules.mana, character)
  const fresh = typeof ranks === 'number' ? skills.map((skill) => ({ skill, ranks })) : ranks
  const bySkill = new Map([...character.magic.ranks, ...fresh].map((entry) => [skillKey(entry.skill), entry]))
  character.magic.ranks = [...bySkill.values()]
}

/** Pairs each entry of a list with the item of its name that is already carried, and removes the rest. */
function matched<T extends Named, Held extends Item>(
  table: Table,
  entries: T[],
  held: Held[],
): [T, Held | undefined][] {
  const left = [...held]
  const pairs = entries.map((entry): [T, Held | undefined] => {
    const index = left.findIndex(({ name }) => sameName(name, entry.name))
    return [entry, index < 0 ? undefined : left.splice(index, 1)[0]]
  })
  for (const item of left) discard(table, item)
  return pairs
}

function writeGems(table: Table, holder: Id, gems: Sheet['gems']): Refusal | undefined {
  if (!gems) return undefined
  const { campaign } = table
  for (const [gem, known] of matched(table, gems, gemsOf(campaign, holder))) {
    const most = gemCapacity(gem)
    if (gem.stored > most)
      return refuse('range', `${gem.name}, at ${gem.value} gp, holds at most ${most} mana.`, 'gems')
    const id = known?.id ?? newId(table, 'i')
    campaign.items[id] = { broken: null, retryAt: null, ...known, id, holder, kind: 'gem', ...gem }
  }
  return undefined
}

function writeAdders(table: Table, holder: Id, adders: Sheet['adders']): Refusal | undefined {
  if (!adders) return undefined
  const { campaign } = table
  for (const [{ name, rating, used }, known] of matched(table, adders, addersOf(campaign, holder))) {
    if (used > rating)
      return refuse('range', `${name} is +${rating}, so ${used} uses cannot be spent.`, 'adders')
    const id = known?.id ?? newId(table, 'i')
    const returns = spentUses(campaign, used, known)
    campaign.items[id] = { id, holder, kind: 'adder', name, rating, returns }
  }
  return undefined
}

function writeMana(table: Table, character: ManaCharacter, sheet: Sheet): Refusal | undefined {
  const max = maxMana(table.campaign.rules.mana, character)?.value
  if (max === undefined) {
    const field = sheet.maxMana ? 'maxMana' : 'mana'
    const why = `${character.name} has no class that gives mana at that level. Give one (in JSON, under sheet.classes), or add it to the house rules.`
    return sheet[field] ? refuse('noPool', why, field) : undefined
  }
  if (sheet.mana === undefined) return undefined
  if (sheet.mana > max)
    return refuse('range', `Mana ${sheet.mana} is above the maximum of ${max}. Raise Max mana.`, 'mana')
  // The figure that is already shown keeps its part of a point.
  const exact = sheet.mana === manaOf(character) ? character.magic.pool : sheet.mana * POINT
  setReserve(table, character, Math.min(exact, max * POINT))
  return undefined
}

function writeMaximum(rules: ManaRules, character: ManaCharacter, sheet: Sheet, was: ManaCharacter): void {
  const { magic } = character
  // The true score, in place of a guess, is nothing that the character has gained.
  const correctsGuess =
    !(sheet.classes ?? sheet.level) && statedFields(sheet).some((field) => isAssumed(character, field))
  const heldBack = holdTypedMax(rules, character, was)
  if (!correctsGuess) offer(character, 'maxMana', heldBack)
  if (sheet.adjustment === undefined && sheet.maxMana === undefined) return

  magic.adjustment = sheet.adjustment ?? magic.adjustment
  if (sheet.maxMana !== undefined) adjustTo(rules, character, sheet.maxMana)
  if (sheet.maxMana !== undefined && magic.adjustment !== 0) magic.maxTyped = true
  else delete magic.maxTyped
  withdrawOffer(character, 'maxMana')
}

export function writeManaSheet(
  table: Table,
  character: ManaCharacter,
  sheet: Sheet,
  was: ManaCharacter,
): Refusal | undefined {
  const { campaign } = table
  const { magic } = character
  const bookLevel = bookCalling(campaign, was)?.castingLevels ?? 0
  if (sheet.classes) character.classes = withUsualAdvances(campaign.rules.mana, plain(character.classes))
  const halt = checkAdvances(campaign.rules.mana, character)
  if (halt) return halt
  writeMaximum(campaign.rules.mana, character, sheet, was)
  Object.assign(magic, given(sheet, 'castingBonus', 'concentration'))
  if (sheet.ranks !== undefined) writeRanks(campaign, character, sheet.ranks)
  if (sheet.feats) magic.feats = distinctFeats(sheet.feats)
  if (sheet.domains) magic.domains = distinctNames(sheet.domains)
  if (sheet.spells) rewriteBook(character, spellNames(campaign, sheet.spells))
  else refitPicks(campaign, character, bookLevel)
  magic.studiedAt ??= campaign.clock
  return (
    writeMana(table, character, sheet) ??
    writeGems(table, character.id, sheet.gems) ??
    writeAdders(table, character.id, sheet.adders)
  )
}

export function readManaSheet(campaign: Campaign, character: ManaCharacter): Sheet {
  const { magic, id } = character
  const max = maxMana(campaign.rules.mana, character)
  const ranks = castingSkills(campaign.rules.mana, character).map((skill) => ({
    skill,
    ranks: ranksIn(character, skill),
  }))
  return {
    ranks: ranks.every((entry) => entry.ranks === ranks[0]?.ranks) ? ranks[0]?.ranks : ranks,
    castingBonus: magic.castingBonus,
    concentration: magic.concentration,
    mana: max ? manaOf(character) : undefined,
    classes: statedClasses(campaign.rules.mana, character),
    maxMana: maxMana(campaign.rules.mana, bare(character))?.value,
    adjustment: max ? magic.adjustment : undefined,
    feats: [...magic.feats],
    domains: [...magic.domains],
    spells: [...magic.spells],
    gems: gemsOf(campaign, id).map(({ name, value, stored, drawn }) => ({ name, value, stored, drawn })),
    adders: addersOf(campaign, id).map(({ name, rating, returns }) => ({
      name,
      rating,
      used: returns.length,
    })),
  }
}
