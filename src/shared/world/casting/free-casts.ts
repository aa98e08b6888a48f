import type { z } from 'zod'
import { modifier } from '../../base/d20'
import { clamp, id, name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { PlainCommand } from '../../engine/commands'
import { command, GONE } from '../../kernel/command'
import { person } from '../../kernel/event'
import type { Halt } from '../../kernel/question'
import { tell, upheld, type Table } from '../../kernel/table'
import { wake } from '../activity/activity'
import { cannotAct } from '../creatures/body'
import { peopleOf } from '../creatures/people'
import { statOf, totalOf } from '../creatures/stats'
import { chargedItem, spendCharge } from '../items/charged'
import type { Charged } from '../items/model'
import { findSpell } from '../spells/catalogue'
import { byTheBook } from '../spells/facts'
import { casterLevelField, type Spell } from '../spells/model'
import { foretellResult } from './card'
import { unknownSpell } from './casting'
import { cannotLand } from './checks'
import { landSpell } from './land'
import { landing, type Landing, type Working } from './working'

/** Spells that need no mana and no check: a foe's own, and those in wands, scrolls and potions. */

const foeCast = landing.extend({
  who: id,
  spell: name,
  casterLevel: casterLevelField.optional(),
  saveDc: whole('The save DC', 1, 100).optional(),
})
const itemUse = landing.extend({ item: id })

function knownSpell(
  campaign: Campaign,
  typed: string,
): { spell: Spell; level: number; casterLevel: number } | Refusal {
  const spell = findSpell(campaign, typed)
  const least = spell && byTheBook(spell)
  return spell && least ? { spell, ...least } : unknownSpell(campaign, typed, [])
}

/** Unless told, its caster level is its Hit Dice, and its DC goes by the best of its Int, Wis and Cha. */
export function foeWorking(campaign: Campaign, asked: z.output<typeof foeCast>): Working | Refusal {
  const caster = campaign.foes[asked.who]
  const known = knownSpell(campaign, asked.spell)
  if (!caster) return GONE
  if (isRefusal(known)) return known
  const minds = (['int', 'wis', 'cha'] as const).flatMap((ability) => statOf(caster, ability)?.value ?? [])
  const ability = minds.length > 0 ? modifier(Math.max(...minds)) : Math.floor(known.level / 2)
  const ownLevel = totalOf(caster, 'caster level', caster.hitDice ?? known.casterLevel).value
  return {
    spell: known.spell,
    caster,
    casterLevel: asked.casterLevel ?? clamp(ownLevel, 1, LIMITS.casterLevel),
    d20: {
      saveDc: asked.saveDc ?? totalOf(caster, 'save dc', 10 + known.level + ability).value,
      penetration: 0,
    },
  }
}

/** Ruling: an item's save DC is 10, and one and a half times the spell's level. */
export function itemWorking(campaign: Campaign, item: Charged, user: Character): Working | Refusal {
  const known = knownSpell(campaign, item.spell ?? '')
  if (isRefusal(known)) return known
  const d20 = { saveDc: 10 + Math.floor(known.level * 1.5), penetration: 0 }
  return { spell: known.spell, caster: user, casterLevel: item.casterLevel ?? known.casterLevel, d20 }
}

function castFreely(
  table: Table,
  working: Working,
  asked: Landing,
  item?: { from: string; left?: number },
): Halt | undefined {
  const { campaign } = table
  const { spell, caster, casterLevel, d20 } = working
  const halt = cannotLand(campaign, caster, spell, asked) ?? upheld(table, [cannotAct(caster)])
  if (halt) return halt
  const saveDc = spell.save && d20 ? d20.saveDc : null
  const on = peopleOf(campaign, asked.on ?? [])
  tell(table, { type: 'freeCast', who: person(caster), spell: spell.name, on, casterLevel, saveDc, ...item })
  return landSpell(table, working, asked)
}

/** Unless told, a potion is for the drinker alone, whomever its spell could reach. */
const aimedBy = ({ form }: Charged, user: Character, asked: Landing): Landing =>
  form === 'potion' ? { ...asked, on: asked.on ?? [user.id] } : asked

function use(table: Table, item: Charged, user: Character, asked: Landing): Halt | undefined {
  const { campaign } = table
  const halt = upheld(table, [item.left === 0 && objection('spent', `${item.name} has no uses left.`)])
  if (halt) return halt
  const left = spendCharge(table, item)
  if (item.form === 'counter') {
    if (Object.keys(withoutBlanks(asked)).some((field) => field !== 'review'))
      return refuse('noSpell', `${item.name} only counts its uses: it has no targets, and no result.`)
    tell(table, { type: 'counted', who: person(user), item: item.name, left: item.left })
    return undefined
  }
  const working = itemWorking(campaign, item, user)
  if (isRefusal(working)) return working
  wake(table, user)
  return castFreely(table, working, aimedBy(item, user, asked), withoutBlanks({ from: item.name, left }))
}

export const freeCastCommands = {
  castAsFoe: command(foeCast.shape, (table, asked) => {
    const working = foeWorking(table.campaign, asked)
    return isRefusal(working) ? working : castFreely(table, working, asked)
  }),

  useItem: command(itemUse.shape, (table, { item: key, ...asked }) => {
    const item = chargedItem(table.campaign, key)
    if (isRefusal(item)) return item
    const user = table.campaign.characters[item.holder ?? '']
    return user
      ? use(table, item, user, asked)
      : refuse('inStash', `${item.name} is in the stash. Give it to someone first.`)
  }),
}

function foretell(campaign: Campaign, working: Working | Refusal, asked: Landing): string[] {
  if (isRefusal(working)) return []
  const { caster, spell, casterLevel } = working
  return [
    `${caster.name} casts ${spell.name}, at caster level ${casterLevel}.`,
    ...foretellResult(campaign, working, asked),
  ]
}

/** What such a cast would do, in sentences, before any die is thrown. */
export function foretellFreeCast(campaign: Campaign, command: PlainCommand): string[] {
  if (command.type === 'castAsFoe')
    return foretell(campaign, foeWorking(campaign, command), landing.parse(command))
  if (command.type !== 'useItem') return []
  const item = campaign.items[command.item]
  const user = campaign.characters[item?.holder ?? '']
  if (item?.kind !== 'charged' || !user) return []
  return foretell(campaign, itemWorking(campaign, item, user), aimedBy(item, user, landing.parse(command)))
}
