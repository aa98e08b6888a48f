import { partyCommand } from '../campaign/command'
import { tell } from '../campaign/table'
import { person } from '../log/person'
import { detail } from './model'

export const playersCommands = {
  showFigures: partyCommand({ detail }, (table, character, chosen) => {
    if (character.shown === chosen.detail) return
    character.shown = chosen.detail
    tell(table, { type: 'shown', who: person(character), detail: chosen.detail })
  }),
}
