import { plain } from '../../base/plain'
import type { Table } from '../../kernel/table'
import { findClass } from './classes'
import type { CasterClass, ManaRules } from './house-rules'
import { manaCharacters, type ManaCharacter } from './model'
import { resizingPools } from './pool'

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
  for (const held of member.classes) held.name = renamed(held.name)
  for (const roll of member.magic.rolls) roll.className = renamed(roll.className)
}

export function changeManaRules({ campaign }: Table, write: () => void): void {
  const before = plain(campaign.rules.mana)
  const casters = manaCharacters(campaign)
  resizingPools(campaign, casters, () => {
    write()
    const { classes } = campaign.rules.mana
    for (const member of casters) followRenames(before, classes, member)
    for (const one of classes) delete one.formerly
  })
}
