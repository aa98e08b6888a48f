import type { Campaign } from '../campaign/model'
import { distinctNames } from '../names'
import { callingsOf, type Calling } from './classes'
import type { ManaCharacter, ManaMagic } from './model'

export const bookCalling = (campaign: Campaign, character: ManaCharacter): Calling | undefined =>
  callingsOf(campaign.rules.mana, character).find(({ castsFrom }) => castsFrom === 'spellbook')

const levelPicks = (): ManaMagic['picks'][number] => ({ left: 2, cap: null })

/** A new wizard has Identify and is owed four 1st-level spells, and two more for each later level. */
export function openSpellbook(campaign: Campaign, character: ManaCharacter): void {
  const calling = bookCalling(campaign, character)
  if (!calling) return
  character.magic.spells = distinctNames([...character.magic.spells, 'Identify'])
  character.magic.picks = [
    { left: 4, cap: 1 },
    ...Array.from({ length: calling.castingLevels - 1 }, levelPicks),
  ]
}
