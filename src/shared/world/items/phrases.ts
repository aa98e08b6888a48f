import type { Id } from '../../base/fields'
import type { Item } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, type WhoPhrase } from '../../kernel/phrase'
import { onePerson } from '../creatures/reading'
import { everyone } from '../creatures/roster'
import { itemsOf } from './items'

/** So that "cure light" is the wand of it. */
const bySpell = (item: Item): Item[] =>
  item.kind === 'charged' && item.spell ? [{ ...item, name: `${item.spell} (${item.form})` }] : []

/** An item, looked for first among what `holder` carries. Of two with one name, the `fitting` one is meant. */
export function readItem(
  line: Line,
  holder: Id | null,
  follows: (word: string) => boolean,
  fitting: (item: Item) => boolean = () => true,
): Id {
  const carried = itemsOf(line.campaign, holder)
  const groups = [
    carried.filter(fitting),
    carried,
    carried.flatMap(bySpell),
    Object.values(line.campaign.items),
  ]
  return line.choose({ what: 'item', groups }, follows)?.id ?? ''
}

/** An item that `holder` must have for the line to make sense. */
export function readOwnItem(
  line: Line,
  holder: Id | null,
  follows = anyOf(),
  fitting?: (item: Item) => boolean,
): Id {
  const key = readItem(line, holder, follows, fitting)
  const item = line.campaign.items[key]
  const owner = holder === null ? 'The stash' : line.campaign.characters[holder]?.name
  if (item && item.holder !== holder)
    line.fail(`${owner ?? 'A plain foe'} does not have ${item.name}.`, 'notHeld')
  return key
}

/** A phrase about items, which reads alike after WHO and after "stash". */
export interface Deal {
  verb: string
  usage: string
  help: string
  read: (line: Line, holder: Id | null) => Command
}

function readItemTo(line: Line, holder: Id | null): Id {
  const item = readOwnItem(line, holder, anyOf('to'))
  if (!line.take('to')) line.fail('Expected “to” next.')
  return item
}

function readTaker(line: Line): Id | null {
  const takers = [...everyone(line.campaign), { id: null, name: 'stash' }, { id: null, name: 'the stash' }]
  return line.choose({ what: 'character', groups: [takers] }, anyOf())?.id ?? null
}

export const ITEM_DEALS: Deal[] = [
  {
    verb: 'give',
    usage: 'WHO give ITEM to WHO | stash',
    help: 'Hand over an item',
    read: (line, holder) => ({ type: 'giveItem', item: readItemTo(line, holder), to: readTaker(line) }),
  },
  {
    verb: 'rename',
    usage: 'WHO rename ITEM to NAME',
    help: 'Rename one',
    read: (line, holder) => ({
      type: 'renameItem',
      item: readItemTo(line, holder),
      name: line.name('the new name'),
    }),
  },
  {
    verb: 'drop',
    usage: 'WHO drop ITEM',
    help: 'Remove one',
    read: (line, holder) => ({ type: 'removeItem', item: readOwnItem(line, holder) }),
  },
]

export const dealPhrase = ({ verb, usage, help, read }: Deal): WhoPhrase => ({
  usage,
  help,
  verbs: [verb],
  read: (line, who) => read(line, onePerson(line, who)),
})
