import type { Id } from '../../base/fields'
import type { Line } from '../../kernel/line'
import { anyOf, isNumeric, type Order, type TablePhrase, type WhoPhrase } from '../../kernel/phrase'
import { onePerson } from '../../world/creatures/reading'
import { everyone } from '../../world/creatures/roster'
import { itemsOf } from '../../world/items/items'
import { roomIn } from './items'
import type { Item } from './model'

/** An item, looked for first among what `holder` carries. Of two with one name, the `fitting` one is meant. */
export function readItem(
  line: Line,
  holder: Id | null,
  follows: (word: string) => boolean,
  fitting: (item: Item) => boolean = () => true,
): Id {
  const carried = itemsOf(line.campaign, holder)
  const groups = [carried.filter(fitting), carried, Object.values(line.campaign.items)]
  return line.choose({ what: 'item', groups }, follows)?.id ?? ''
}

/** An item that `holder` must have for the line to make sense. */
function readOwnItem(line: Line, holder: Id | null, follows = anyOf()): Id {
  const key = readItem(line, holder, follows)
  const item = line.campaign.items[key]
  const owner = holder === null ? 'The stash' : line.campaign.characters[holder]?.name
  if (item && item.holder !== holder)
    line.fail(`${owner ?? 'A plain foe'} does not have ${item.name}.`, 'notHeld')
  return key
}

const GP = /^([\d,]+) ?gp$/i
const RATING = /^\+(\d+)$/

function readDeal(line: Line, holder: Id | null, verb: string): Order {
  if (verb === 'gem') {
    const name = line.name('the gem’s name', GP)
    const value = line.need('its value, such as 100gp', (text) => GP.exec(text)?.[1]?.replaceAll(',', ''))
    return { type: 'addGem', holder, name, value: Number(value) }
  }
  if (verb === 'adder') {
    const name = line.name('the adder’s name', RATING)
    return {
      type: 'addAdder',
      holder,
      name,
      rating: Number(line.need('its rating, such as +2', (text) => RATING.exec(text)?.[1])),
    }
  }
  if (verb === 'drop') return { type: 'removeItem', item: readOwnItem(line, holder) }
  const item = readOwnItem(line, holder, anyOf('to'))
  if (!line.take('to')) line.fail('Expected “to” next.')
  if (verb === 'rename') return { type: 'editItem', item, name: line.name('the new name') }
  const takers = [...everyone(line.campaign), { id: null, name: 'stash' }, { id: null, name: 'the stash' }]
  return {
    type: 'giveItem',
    item,
    to: line.choose({ what: 'character', groups: [takers] }, anyOf())?.id ?? null,
  }
}

const DEALS = {
  gem: ['WHO gem NAME 100gp', 'Add an empty gem'],
  adder: ['WHO adder NAME +2', 'Add a spell adder'],
  give: ['WHO give ITEM to WHO | stash', 'Hand over a gem or an adder'],
  rename: ['WHO rename ITEM to NAME', 'Rename one'],
  drop: ['WHO drop ITEM', 'Remove one'],
} as const

export const stashPhrase: TablePhrase = {
  usage: 'stash gem | adder | give | rename | drop …',
  help: 'The same, for the party’s stash',
  verbs: ['stash'],
  system: 'mana',
  read(line) {
    const verb = line.take(...Object.keys(DEALS))
    if (!verb) line.fail('Expected gem, adder, give, rename or drop.')
    return readDeal(line, null, verb ?? '')
  },
}

const amountOrRoll = (word: string): boolean => isNumeric(word) || anyOf('roll')(word)

export const itemPhrases: WhoPhrase[] = [
  ...Object.entries(DEALS).map(([verb, [usage, help]]): WhoPhrase => ({
    usage,
    help,
    verbs: [verb],
    system: 'mana',
    read: (line, who) => readDeal(line, onePerson(line, who), verb),
  })),
  {
    usage: 'WHO store ITEM [N] [roll N]',
    help: 'Start or resume a sitting with a gem',
    verbs: ['store'],
    system: 'mana',
    read(line, subject) {
      const who = onePerson(line, subject)
      const item = readItem(
        line,
        who,
        amountOrRoll,
        (one) => one.kind === 'gem' && roomIn(line.campaign.rules.mana, one) > 0,
      )
      const points = line.maybeNumber()
      return { type: 'store', who, item, points, roll: line.take('roll') && line.number('the d20 as thrown') }
    },
  },
  {
    usage: 'WHO draw ITEM [N]',
    help: 'Refill the pool from a gem',
    verbs: ['draw'],
    system: 'mana',
    read(line, subject) {
      const who = onePerson(line, subject)
      const item = readItem(line, who, amountOrRoll, (one) => one.kind === 'gem' && one.stored > 0)
      return { type: 'draw', who, item, points: line.maybeNumber() }
    },
  },
]
