import { z } from 'zod'
import { clamp, whole } from '../../base/fields'
import { refuse } from '../../base/refusal'
import { partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell } from '../../kernel/table'
import { careerCommands } from './career'
import { cast, castRequest } from './casting'
import { manaCommand, noMana } from './command'
import { copySpell } from './copying'
import { manaItemCommands } from './item-commands'
import { POINT, usesMana } from './model'
import { manaOf, maxMana, setPool } from './pool'
import { learn, waivePicks } from './spellbook'
import { store } from './storing'
import { giveTypicalSpells } from './typical-spells'

export const manaCommands = {
  ...manaItemCommands,
  ...careerCommands,
  store,
  learn,
  waivePicks,
  giveTypicalSpells,
  copySpell,
  cast: manaCommand(castRequest.shape, cast),

  setMana: partyCommand(
    { points: whole('Mana', -1_000_000, 1_000_000), relative: z.boolean().default(false) },
    (table, character, { points, relative }) => {
      if (!usesMana(character)) return noMana(character)
      const max = maxMana(table.campaign.rules.mana, character)?.value
      if (max === undefined) return refuse('noPool', `${character.name} has no mana pool.`)
      if (!relative && (points < 0 || points > max))
        return refuse(
          'range',
          `${character.name}’s mana runs from 0 to ${max}. The sheet can raise the maximum.`,
        )
      const before = manaOf(character)
      setPool(character, clamp((relative ? character.magic.pool : 0) + points * POINT, 0, max * POINT))
      tell(table, { type: 'manaSet', who: person(character), before, after: manaOf(character) })
      return undefined
    },
  ),
}
