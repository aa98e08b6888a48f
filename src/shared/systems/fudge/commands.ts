import { z } from 'zod'
import { clamp, listOf, name, whole } from '../../base/fields'
import { isRefusal, objection } from '../../base/refusal'
import { count } from '../../base/words'
import { command } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, upheld } from '../../kernel/table'
import { stopTask } from '../../world/activity/tasks'
import { unknownSpell } from '../../world/casting/casting'
import { findSpell, spellKey } from '../../world/spells/catalogue'
import { artName } from './arts'
import { castFudge, fudgeRequest } from './casting'
import { mageCommand } from './command'
import { art } from './house-rules'
import { newSpell, PRICE_A_LEVEL, taskCommands, writeIn } from './tasks'

const change = { amount: whole('The amount', -1_000_000, 1_000_000), relative: z.boolean().default(false) }

export const fudgeCommands = {
  castFudge: mageCommand(fudgeRequest.shape, castFudge),

  /** A starting spell: bought, and taking no time. */
  buySpell: mageCommand({ spell: name }, (table, mage, asked) => {
    const found = newSpell(table.campaign, mage, asked.spell)
    if (isRefusal(found)) return found
    const work = mage.task?.work
    const scribing = work?.kind === 'scribe' && spellKey(work.spell) === spellKey(found.spell)
    const halt = upheld(table, [
      scribing &&
        objection('scribing', `${mage.name} is already scribing ${found.spell}, and has paid for that.`),
    ])
    if (halt) return halt
    writeIn(table, mage, found.spell, found.level * PRICE_A_LEVEL)
    if (scribing) stopTask(table, mage, 'buying it')
    return undefined
  }),

  ...taskCommands,

  setComponents: mageCommand(change, (table, mage, { amount, relative }) => {
    const before = mage.magic.components
    mage.magic.components = clamp(amount + (relative ? before : 0), 0, 1_000_000_000)
    tell(table, { type: 'componentsSet', who: person(mage), before, after: mage.magic.components })
  }),

  assignArt: command({ spells: listOf(name).min(1, 'Name a spell.'), art }, (table, asked) => {
    const { campaign } = table
    for (const typed of asked.spells) {
      const spell = findSpell(campaign, typed)
      if (!spell) return unknownSpell(campaign, typed, [])
      campaign.rules.fudge.spellArts[spellKey(spell.name)] = asked.art
    }
    const spells = asked.spells.length === 1 ? asked.spells.join() : count(asked.spells.length, 'spell')
    tell(table, { type: 'artAssigned', spells, art: artName(campaign.rules.fudge, asked.art) })
    return undefined
  }),
}
