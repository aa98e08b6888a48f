import type { HouseRules } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import type { RuleTable } from '../../kernel/setting'
import type { Table } from '../../kernel/table'
import { ACTIVITIES } from '../../world/activity/model'
import { findClass } from './classes'
import type { CasterClass, ManaRules } from './house-rules'
import { manaCharacters, type ManaCharacter } from './model'

/** A class as edited for a draft, which remembers the name that its members know it by. */
export function redrafted(inForce: ManaRules, start: CasterClass, edited: CasterClass): CasterClass {
  const known = inForce.classes.find(({ name }) => name === (start.formerly ?? start.name))
  const drafted = { ...edited, formerly: known?.name }
  if (!known || known.name === edited.name) delete drafted.formerly
  return drafted
}

function followRenames(before: ManaRules, classes: CasterClass[], member: ManaCharacter): void {
  const renamed = (name: string): string => {
    const old = findClass(before, name)
    return (old && classes.find(({ formerly }) => formerly === old.name)?.name) ?? name
  }
  for (const held of member.classes) {
    held.name = renamed(held.name)
    if (held.advances) held.advances = held.advances.map(renamed)
  }
  for (const roll of member.magic.rolls) roll.className = renamed(roll.className)
}

export function followClassRenames({ campaign }: Table, before: HouseRules): void {
  const { classes } = campaign.rules.mana
  for (const member of manaCharacters(campaign)) followRenames(before.mana, classes, member)
  for (const one of classes) delete one.formerly
}

function readRate(line: Line): Command {
  const activity = line.expect(...ACTIVITIES) ?? 'light'
  const rates = { ...line.campaign.rules.mana.rates, [activity]: line.number('the mana an hour') }
  return { type: 'setRules', changes: { mana: { rates } } }
}

function readByLevel(line: Line, key: 'costs' | 'dcs'): Command {
  const level =
    line.need('a level from 0 to 9', (text) => (/^\d$/.test(text) ? Number(text) : undefined)) ?? 0
  const row = line.campaign.rules.mana[key].with(level, line.number())
  return { type: 'setRules', changes: { mana: { [key]: row } } }
}

export const MANA_RULE_TABLES: RuleTable[] = [
  { key: 'costs', title: 'Costs', entry: { word: 'cost', read: (line) => readByLevel(line, 'costs') } },
  { key: 'dcs', title: 'DCs', entry: { word: 'dc', read: (line) => readByLevel(line, 'dcs') } },
  { key: 'rates', title: 'Mana an hour', entry: { word: 'rate', read: readRate } },
  { key: 'classes', title: 'Classes' },
  { key: 'metamagic', title: 'Metamagic feats' },
]
