import { z } from 'zod'
import { clamp, id, name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { isRefusal } from '../../base/refusal'
import { characterCommand, command } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell } from '../../kernel/table'
import { stopTask } from '../../world/activity/tasks'
import { dropEffectsOn } from '../../world/effects/effects'
import { listNewcomer } from '../../world/fights/prepared-commands'
import { leaveFight } from '../../world/fights/turns'
import { missFromEncounters } from '../../world/initiative/prepared'
import { itemsOf, partWith } from '../../world/items/items'
import { createCharacter } from '../../world/sheets/create'
import { understand } from '../../world/sheets/understand'
import { editCommands } from './edit'
import { importParty, partyImport } from './import'
import { sheet } from './sheet'

export const partyCommands = {
  /** `encounter` is a prepared one that they are made for. */
  addCharacter: command({ sheet, encounter: id.optional() }, (table, fields) => {
    const { sheet: meant, notes } = understand(table.campaign, table.systems, fields.sheet)
    const character = createCharacter(table, meant)
    if (isRefusal(character)) return character
    tell(table, { type: 'joined', who: person(character), ...(notes.length > 0 && { notes }) })
    return fields.encounter === undefined ? undefined : listNewcomer(table, fields.encounter, character.name)
  }),

  ...editCommands,

  removeCharacter: characterCommand({}, (table, character) => {
    const { campaign } = table
    tell(table, { type: 'left', who: person(character) })
    stopTask(table, character, 'leaving')
    for (const item of itemsOf(campaign, character.id)) {
      partWith(table, item)
      item.holder = null
    }
    dropEffectsOn(campaign, character.id)
    leaveFight(table, character.id)
    missFromEncounters(campaign, character)
    campaign.roster = campaign.roster.filter((other) => other !== character.id)
    delete campaign.characters[character.id]
  }),

  moveCharacter: characterCommand(
    { by: whole('A move', -LIMITS.people, LIMITS.people) },
    (table, character, { by }) => {
      const { roster } = table.campaign
      const from = roster.indexOf(character.id)
      const to = clamp(from + by, 0, roster.length - 1)
      if (to === from) return
      table.campaign.roster = roster.toSpliced(from, 1).toSpliced(to, 0, character.id)
      tell(table, { type: 'reseated', who: person(character) })
    },
  ),

  importParty: command(partyImport.shape, importParty),

  renameCampaign: command({ title: name }, (table, { title }) => {
    if (title === table.campaign.title) return
    table.campaign.title = title
    tell(table, { type: 'retitled', title })
  }),

  beginPlay: command({}, (table) => tell(table, { type: 'playBegan' })),

  note: command(
    {
      text: z
        .string()
        .trim()
        .min(1, 'The note is empty.')
        .max(LIMITS.noteLength, `A note holds at most ${LIMITS.noteLength} characters.`),
    },
    (table, { text }) => {
      tell(table, { type: 'note', text })
    },
  ),
}
