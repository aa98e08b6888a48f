import { id, name } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { findNamed, type Named } from '../../base/names'
import { someOf } from '../../base/words'
import { command, GONE } from '../../kernel/command'
import { crowded, newId, tell } from '../../kernel/table'
import { foeGroups } from '../initiative/model'

const ROOM_FOR_A_NUMBER = 10

/** "Goblin and Ogre"; or "Goblin and Ogre 2", if there is one of those already. */
function freshName(foes: Named[], others: Named[]): string {
  const stem = someOf(foes)
    .slice(0, LIMITS.nameLength - ROOM_FOR_A_NUMBER)
    .toWellFormed()
    .trim()
  let fresh = stem
  for (let number = 2; findNamed(others, fresh); number++) fresh = `${stem} ${number}`
  return fresh
}

export const preparedCommands = {
  /** It replaces another only if it is given that one's name. */
  prepareEncounter: command(
    { name: name.optional(), foes: foeGroups.min(1, 'An encounter needs a foe.') },
    (table, { name: given, foes }) => {
      const { campaign } = table
      const others = Object.values(campaign.encounters)
      const called = given ?? freshName(foes, others)
      const replaced = findNamed(others, called)
      const key = replaced?.id ?? newId(table, 'p')
      campaign.encounters[key] = { id: key, name: called, foes }
      tell(table, { type: 'prepared', name: called, kept: true, afresh: replaced !== undefined })
      return crowded(campaign.encounters, 'prepared encounters')
    },
  ),

  forgetEncounter: command({ encounter: id }, (table, { encounter }) => {
    const known = table.campaign.encounters[encounter]
    if (!known) return GONE
    tell(table, { type: 'prepared', name: known.name, kept: false })
    delete table.campaign.encounters[encounter]
    return undefined
  }),
}
