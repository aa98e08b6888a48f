import { produce } from 'immer'
import type { Campaign } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import type { GameEvent } from '../../engine/events'
import { systemOf } from '../../engine/systems'
import { tasksOf } from '../../world/activity/queue'
import { everyone } from '../../world/creatures/roster'

/** Every die that a task is keeping shows its best face, so that a preview says the same whatever was thrown. */
export const atBest = (campaign: Campaign): Campaign =>
  produce(campaign, (draft) => {
    for (const character of everyone(draft))
      for (const { work } of tasksOf(character)) systemOf(character).keptDice?.turnToBest(work)
  })

/** Whether an event tells of such a die, and not of one that came with the command. */
export function tellsKeptDie(campaign: Campaign, command: Command, event: GameEvent): boolean {
  const character = 'who' in event ? campaign.characters[event.who.id] : undefined
  if (!character || tasksOf(character).length === 0) return false
  const isOwnAct = 'who' in command && command.who === character.id
  return !isOwnAct && (systemOf(character).keptDice?.toldBy.includes(event.type) ?? false)
}
