/** The free spells that a wizard is owed. */
import { total } from '../../base/explained'
import { distinctNames, hasName } from '../../base/names'
import { objection, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { findSpell } from '../../world/spells/catalogue'
import { callingsOf, type Calling } from './classes'
import type { ManaCharacter, ManaMagic } from './model'

export const FIRST_SPELL = 'Identify'
export const FIRST_PICKS = { left: 4, cap: 1 }
export const PICKS_A_LEVEL = 2

export const bookCalling = (campaign: Campaign, character: ManaCharacter): Calling | undefined =>
  callingsOf(campaign.rules.mana, character).find(({ castsFrom }) => castsFrom === 'spellbook')

const levelPicks = (): ManaMagic['picks'][number] => ({ left: PICKS_A_LEVEL, cap: null })

/** A new wizard has Identify and is owed four 1st-level spells, and two more for each later level. */
export function openSpellbook(campaign: Campaign, character: ManaCharacter): void {
  const calling = bookCalling(campaign, character)
  if (!calling) return
  character.magic.spells = distinctNames([...character.magic.spells, FIRST_SPELL])
  character.magic.studiedAt = campaign.clock
  delete character.magic.pickedUpTo
  character.magic.picks = [
    { ...FIRST_PICKS },
    ...Array.from({ length: calling.castingLevels - 1 }, levelPicks),
  ]
}

/** One above the highest level in the book. */
function nextCap(campaign: Campaign, wizard: ManaCharacter, { list }: Calling): number {
  return (
    1 + Math.max(0, ...wizard.magic.spells.map((written) => findSpell(campaign, written)?.levels[list] ?? 0))
  )
}

/** The free spells owed to a wizard, and the highest level that the next may be. */
export function picksOwed(
  campaign: Campaign,
  wizard: ManaCharacter,
): { left: number; cap: number } | undefined {
  const calling = bookCalling(campaign, wizard)
  const [batch] = wizard.magic.picks
  if (!calling || !batch) return undefined
  return {
    left: total(wizard.magic.picks.map(({ left }) => left)),
    cap: batch.cap ?? nextCap(campaign, wizard, calling),
  }
}

export function grantLevelPicks(campaign: Campaign, wizard: ManaCharacter, calling: Calling): void {
  const { picks } = wizard.magic
  delete wizard.magic.pickedUpTo
  picks.push({ ...levelPicks(), cap: picks.length === 0 ? nextCap(campaign, wizard, calling) : null })
}

/** After an edit of the level from `before`. Picks that have been taken are neither taken back nor owed again. */
export function refitPicks(campaign: Campaign, wizard: ManaCharacter, before: number): void {
  const { magic } = wizard
  const level = bookCalling(campaign, wizard)?.castingLevels ?? 0
  if (level === before) return
  let upTo = Math.max(before, magic.pickedUpTo ?? 0)
  if (upTo === 0) {
    openSpellbook(campaign, wizard)
    return
  }
  const lastIsUntouched = (): boolean => {
    const batch = magic.picks.at(-1)
    return batch?.left === PICKS_A_LEVEL && batch.cap !== FIRST_PICKS.cap
  }
  for (; upTo < level; upTo++) magic.picks.push(levelPicks())
  for (; upTo > Math.max(1, level) && lastIsUntouched(); upTo--) magic.picks.pop()
  if (upTo > level) magic.pickedUpTo = upTo
  else delete magic.pickedUpTo
}

export function takePick(
  campaign: Campaign,
  wizard: ManaCharacter,
  spell: string,
  level: number,
): Refusal | undefined {
  const { magic } = wizard
  const owed = picksOwed(campaign, wizard)
  const [batch] = magic.picks
  if (!owed || !batch) return objection('noPicks', `${wizard.name} is owed no free spell: it must be copied.`)
  Object.assign(batch, { left: batch.left - 1, cap: owed.cap })
  if (batch.left === 0) magic.picks.shift()
  magic.picked = [...(magic.picked ?? []), { spell, cap: owed.cap }]
  return level > owed.cap
    ? objection('overCap', `${wizard.name}’s free spells go up to level ${owed.cap}.`)
    : undefined
}

/** A pick comes back under the cap that it had, ahead of any with a higher one. */
function returnPick({ picks }: ManaMagic, cap: number): void {
  const lower = picks.filter((batch) => batch.cap !== null && batch.cap < cap).length
  const next = picks[lower]
  if (next?.cap === cap) next.left += 1
  else picks.splice(lower, 0, { left: 1, cap })
}

/** Replaces the book, or the spells known. A free spell that is left out is owed again. */
export function rewriteBook({ magic }: ManaCharacter, spells: string[]): void {
  magic.spells = spells
  if (!magic.picked) return
  for (const { spell, cap } of magic.picked) if (!hasName(spells, spell)) returnPick(magic, cap)
  magic.picked = magic.picked.filter(({ spell }) => hasName(spells, spell))
}
