import { z } from 'zod'
import { name } from '../../base/fields'
import { repeatedName } from '../../base/names'
import { plain } from '../../base/plain'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { command } from '../../kernel/command'
import { crowded, tell } from '../../kernel/table'
import { everyone } from '../../world/creatures/roster'
import { isRunning } from '../../world/initiative/model'
import { findSpell, shippedSpell, spellKey, withOwnDetails } from '../../world/spells/catalogue'
import { spell } from '../../world/spells/model'
import { houseRules, type Campaign } from '../campaign'
import { renameSpell } from './rename-spell'
import { ruleChangesBetween, withChanges, type RuleChanges } from './settings'

/** A class may have been given the name of another that one of its members has. */
function classHeldTwice(campaign: Campaign): Refusal | undefined {
  for (const character of everyone(campaign)) {
    const twice = repeatedName(character.classes.map((held) => held.name))
    if (twice) return refuse('classTwice', `${character.name} already has another class called ${twice}.`)
  }
  return undefined
}

/** Checked whole, once merged with the rules in force. */
const ruleChanges = z.partialRecord(houseRules.keyof(), z.looseObject({})) as z.ZodType<
  RuleChanges,
  RuleChanges
>

export const ruleCommands = {
  setRules: command({ changes: ruleChanges }, (table, { changes }) => {
    const before = plain(table.campaign.rules)
    const after = validate(houseRules, withChanges(before, changes))
    if (isRefusal(after)) return after
    const changed = ruleChangesBetween(before, after)
    if (changed.length === 0) return undefined
    if (isRunning(table.campaign.fight) && after.table.initiativeDice !== before.table.initiativeDice)
      return refuse('fighting', 'The initiative dice cannot change in the middle of a fight.')
    tell(table, { type: 'rulesChanged', changes: changed })
    for (const { group, key, to } of changed) Object.assign(table.campaign.rules[group], { [key]: to })
    for (const system of Object.values(table.systems)) system.rulesChanged?.(table, before)
    return classHeldTwice(table.campaign)
  }),

  /** `formerly` is the name that a spell of the campaign's own has had until now. */
  saveSpell: command({ spell, isNew: z.boolean().optional(), formerly: name.optional() }, (table, saved) => {
    const { spells } = table.campaign
    const { formerly = saved.spell.name } = saved
    const key = spellKey(saved.spell.name)
    const known = spells[key] ?? shippedSpell(saved.spell.name)
    if (known && (saved.isNew === true || key !== spellKey(formerly)))
      return refuse('known', `There is already a spell called ${known.name}. Click it to edit it.`)
    if (formerly === saved.spell.name) {
      // Spellbooks hold names, so a known spell keeps its spelling.
      spells[key] = withOwnDetails({ ...saved.spell, name: known?.name ?? saved.spell.name })
      tell(table, { type: 'spellChanged', spell: saved.spell.name, how: known ? 'edited' : 'added' })
    } else {
      if (shippedSpell(formerly)) return refuse('shipped', `${formerly} is from the SRD, and keeps its name.`)
      delete spells[spellKey(formerly)]
      spells[key] = saved.spell
      renameSpell(table.campaign, formerly, saved.spell.name)
      tell(table, { type: 'spellRenamed', from: formerly, to: saved.spell.name })
    }
    return crowded(spells, 'spells of its own')
  }),

  /** Drops the campaign's own version: a shipped spell goes back to its facts, and any other goes. */
  resetSpell: command({ spell: name }, (table, asked) => {
    const known = findSpell(table.campaign, asked.spell)
    if (!known || !table.campaign.spells[spellKey(known.name)]) return
    tell(table, {
      type: 'spellChanged',
      spell: known.name,
      how: shippedSpell(known.name) ? 'reset' : 'removed',
    })
    delete table.campaign.spells[spellKey(known.name)]
  }),
}
