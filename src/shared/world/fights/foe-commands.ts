import { z } from 'zod'
import type { Id } from '../../base/fields'
import { refuse, type Refusal } from '../../base/refusal'
import { count } from '../../base/words'
import { GONE, groupCommand } from '../../kernel/command'
import { tell, type Table } from '../../kernel/table'
import { changeFoe } from '../health/foes'
import { foeHp, foeHpLeft, isDown } from '../initiative/model'

function notAFoe({ campaign }: Table, who: Id): Refusal {
  const character = campaign.characters[who]
  return character
    ? refuse('notAFoe', `${character.name} has a sheet. Use “damage”, “heal” or “set hp”.`)
    : GONE
}

export const foeCommands = {
  /** Its hit points when unhurt. The damage that it has taken still counts. */
  setFoeHp: groupCommand({ hp: foeHp }, (table, who, { hp }) => {
    const foe = table.campaign.fight.combatants[who]?.foe
    if (!foe) return notAFoe(table, who)
    if (foe.maxHp === hp) return undefined
    changeFoe(table, who, foe, () => {
      foe.maxHp = hp
      const left = foe.wounds > 0 ? `, with ${foeHpLeft(foe) ?? hp} left` : ''
      const did = `has ${count(hp, 'hit point')}${left}`
      tell(table, { type: 'combatant', who: { id: who, name: foe.name }, did })
    })
    return undefined
  }),

  markDown: groupCommand({ down: z.boolean() }, (table, who, { down }) => {
    const foe = table.campaign.fight.combatants[who]?.foe
    if (!foe) return notAFoe(table, who)
    if (isDown(foe) === down) return undefined
    if (foeHpLeft(foe) === 0) return refuse('down', `${foe.name} has no hit points left. Heal it first.`)
    changeFoe(table, who, foe, () => {
      if (down) foe.down = true
      else delete foe.down
    })
    return undefined
  }),
}
