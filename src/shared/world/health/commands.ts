import { z } from 'zod'
import { whole } from '../../base/fields'
import { objection, refuse, type Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import { GONE, groupCommand, partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, upheld } from '../../kernel/table'
import { endHeavy } from '../activity/activity'
import { alreadyBusy, endBedRest } from '../activity/tasks'
import { statusOf } from '../creatures/body'
import { isFighting } from '../initiative/model'
import { woundFoe } from './foes'
import { heal, restoreCon, stabilise, wound } from './harm'

const pastHelp = (character: Character): Refusal | false =>
  statusOf(character) === 'dead' && objection('dead', `${character.name} is dead.`)

export const healthCommands = {
  damage: groupCommand({ amount: whole('Damage', 1, 100_000) }, (table, who, { amount }) => {
    const [character, foe] = [table.campaign.characters[who], table.campaign.fight.combatants[who]?.foe]
    if (character) wound(table, character, amount)
    if (foe) woundFoe(table, who, foe, amount)
    return (character ?? foe) ? undefined : GONE
  }),

  heal: groupCommand({ amount: whole('Healing', 1, 100_000) }, (table, who, { amount }) => {
    const [character, foe] = [table.campaign.characters[who], table.campaign.fight.combatants[who]?.foe]
    const halt = character ? upheld(table, [pastHelp(character)]) : foe ? undefined : GONE
    if (character && !halt) heal(table, character, amount)
    if (foe) woundFoe(table, who, foe, -amount)
    return halt
  }),

  restore: partyCommand({}, (table, character) => {
    const halt = upheld(table, [pastHelp(character)])
    if (!halt) restoreCon(table, character)
    return halt
  }),

  stabilise: partyCommand({}, stabilise),

  bedRest: partyCommand({ care: z.boolean().default(false) }, (table, character, { care }) => {
    const fighting = isFighting(table.campaign.fight, character.id)
    const halt = upheld(table, [
      fighting && refuse('fighting', `${character.name} is in a fight.`),
      alreadyBusy(character),
      pastHelp(character),
    ])
    if (halt || character.bedRest?.care === care) return halt
    character.bedRest = { since: character.bedRest?.since ?? table.campaign.clock, care }
    tell(table, { type: 'bedRest', who: person(character), resting: true, care })
    endHeavy(table, character)
    return undefined
  }),

  getUp: partyCommand({}, endBedRest),
}
