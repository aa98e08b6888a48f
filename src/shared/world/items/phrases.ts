import { parseAmount } from '../../base/dice-sum'
import type { Id } from '../../base/fields'
import { starts } from '../../base/matching'
import { findNamed } from '../../base/names'
import type { Item } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { Line } from '../../kernel/line'
import { anyOf, isNumeric, type Subject, type WhoPhrase } from '../../kernel/phrase'
import { oneCharacter, onePerson } from '../creatures/reading'
import { everyone } from '../creatures/roster'
import { readSpell } from '../spells/reading'
import { FULL_WAND } from './charged'
import { gearOf, readGear } from './gear'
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

function spellDeal(form: 'wand' | 'scroll' | 'potion', usage: string, help: string): Deal {
  return {
    verb: form,
    usage,
    help,
    read(line, holder) {
      line.take('of')
      const spell = readSpell(line, [], (word) => isNumeric(word) || /^(cl|x\d+|anyway)$/.test(word))
      const left =
        line.read((text) => parseAmount(text.replace(/^x/i, ''))) ?? (form === 'wand' ? FULL_WAND : 1)
      const casterLevel = line.take('cl') && line.number('the caster level')
      return { type: 'addSpellItem', holder, form, spell, left, casterLevel }
    },
  }
}

export const CHARGED_DEALS: Deal[] = [
  spellDeal('wand', 'WHO wand SPELL 32 [cl 5]', 'Add a wand, with its charges'),
  spellDeal('scroll', 'WHO scroll SPELL [x2] [cl 5]', 'Add a scroll'),
  spellDeal('potion', 'WHO potion SPELL [x2] [cl 5]', 'Add a potion'),
  {
    verb: 'counter',
    usage: 'WHO counter NAME 4 [daily]',
    help: 'Count the uses of anything; a daily one refills at dawn',
    read: (line, holder) => ({
      type: 'addCounter',
      holder,
      name: line.name('its name', /^\d+( daily)?\s*$/i),
      left: line.amount('the number of uses'),
      daily: line.take('daily') && true,
    }),
  },
  {
    verb: 'charges',
    usage: 'WHO charges ITEM 12',
    help: 'Set the uses that are left',
    read: (line, holder) => ({
      type: 'setUses',
      item: readOwnItem(line, holder, isNumeric),
      left: line.amount('the uses left'),
    }),
  },
]

/** Something already carried may be named by its start. */
function readWear(line: Line, who: Subject): Command | undefined {
  const wearer = oneCharacter(line, who)
  const words = readGear(line)
  if (!wearer) return undefined
  const carried = gearOf(line.campaign, wearer.id)
  const [meant, another] = carried.filter(({ name: called }) => starts(words.name, called))
  const isShort = meant && !another && !words.modifiers && !findNamed(carried, words.name)
  return { type: 'wear', who: wearer.id, ...words, ...(isShort && { name: meant.name }) }
}

export const gearPhrases: WhoPhrase[] = [
  {
    usage: 'WHO wear NAME [+2 [TYPE] STAT]…',
    help: 'The usual items need only their name and plus',
    verbs: ['wear'],
    read: readWear,
  },
  {
    usage: 'WHO unwear ITEM',
    help: 'Take it off, and keep it',
    verbs: ['unwear'],
    read: (line, who) => ({ type: 'setWorn', item: readOwnItem(line, onePerson(line, who)), worn: false }),
  },
]

export const carryDeal: Deal = {
  verb: 'carry',
  usage: 'WHO carry NAME [+2 [TYPE] STAT]…',
  help: 'Add an item without wearing it',
  read: (line, holder) => ({ type: 'addGear', holder, ...readGear(line) }),
}
