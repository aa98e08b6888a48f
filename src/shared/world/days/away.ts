import { LIMITS } from '../../base/limits'
import type { Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import { partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { sendAway } from '../activity/activity'
import { statusOf } from '../creatures/body'
import { FIGHT_FULL, joinFight, welcomeBack } from '../fights/joining'
import { leaveFight } from '../fights/turns'
import { isRunning } from '../initiative/model'

function goAway(table: Table, character: Character): void {
  if (character.away) return
  sendAway(table.campaign, character)
  tell(table, { type: 'away', who: person(character), away: true })
  leaveFight(table, character.id)
}

/** A member of the party who comes back to a fight is in it. */
function comeBack(table: Table, character: Character): Refusal | undefined {
  const { fight } = table.campaign
  const { id, away, inParty } = character
  if (!away) return undefined
  welcomeBack(table, character)
  if (!isRunning(fight)) delete fight.departed[id]
  else if (inParty && statusOf(character) !== 'dead' && !(id in fight.combatants)) {
    if (Object.keys(fight.combatants).length >= LIMITS.people) return FIGHT_FULL
    joinFight(table, character, null)
    tell(table, { type: 'initiative', who: person(character), count: fight.places[id]?.count ?? 0 })
  }
  return undefined
}

export const awayCommands = { goAway: partyCommand({}, goAway), comeBack: partyCommand({}, comeBack) }
