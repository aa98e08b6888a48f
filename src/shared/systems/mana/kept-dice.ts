import { chanceToPass } from '../../base/d20'
import type { KeptDice } from '../../kernel/system'
import { copyingBonus, copyingTerms } from './copying'
import type { ManaCharacter } from './model'
import { bookCalling } from './picks'
import { concentrationOf, gemAt, RESUME_DC } from './sitting'

export const manaKeptDice: KeptDice<ManaCharacter> = {
  turnToBest(work) {
    if ('total' in work) delete work.total
    if (work.kind === 'decipher' || work.kind === 'copy' || work.kind === 'store') work.roll = 20
  },

  chance(campaign, character, work) {
    const calling = bookCalling(campaign, character)
    if (work.kind === 'decipher') return chanceToPass(work.bonus, copyingTerms(work.level).dc)
    if (work.kind === 'copy' && calling)
      return chanceToPass(copyingBonus(character, calling), copyingTerms(work.level).dc)
    const isBroken = work.kind === 'store' && gemAt(campaign, work.gem)?.broken
    return isBroken ? chanceToPass(concentrationOf(character).value, RESUME_DC) : undefined
  },

  toldBy: ['deciphered', 'concentrated'],
}
