import { id, name } from '../../base/fields'
import { command, GONE } from '../../kernel/command'
import { tell } from '../../kernel/table'
import { chargedCommands } from './charged'
import { gearCommands } from './gear'
import { cannotHold, discard, holderOf, partWith } from './items'

export const itemCommands = {
  ...gearCommands,
  ...chargedCommands,

  renameItem: command({ item: id, name }, (table, asked) => {
    const item = table.campaign.items[asked.item]
    if (!item) return GONE
    tell(table, { type: 'itemEdited', item: item.name, renamed: asked.name })
    item.name = asked.name
    return undefined
  }),

  giveItem: command({ item: id, to: id.nullable() }, (table, { item: key, to }) => {
    const item = table.campaign.items[key]
    if (!item) return GONE
    const halt = cannotHold(table, to, item)
    if (halt || item.holder === to) return halt
    tell(table, {
      type: 'itemGiven',
      item: item.name,
      from: holderOf(table, item.holder),
      to: holderOf(table, to),
    })
    partWith(table, item)
    item.holder = to
    return undefined
  }),

  removeItem: command({ item: id }, (table, { item: key }) => {
    const item = table.campaign.items[key]
    if (!item) return GONE
    tell(table, { type: 'itemRemoved', item: item.name, from: holderOf(table, item.holder) })
    discard(table, item)
    return undefined
  }),
}
