import { partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell } from '../../kernel/table'
import { detail } from './shown'

export const playersCommands = {
  showFigures: partyCommand({ detail }, (table, character, chosen) => {
    if (character.shown === chosen.detail) return
    character.shown = chosen.detail
    tell(table, { type: 'shown', who: person(character), detail: chosen.detail })
  }),
}
