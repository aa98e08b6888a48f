import type { CommandOf } from '../../engine/commands'
import { anyOf, isNumeric, type WhoPhrase } from '../../kernel/phrase'
import { onePerson } from '../../world/creatures/reading'
import { readItem, type Deal } from '../../world/items/phrases'
import { realDie } from '../../world/rolls/phrases'
import { roomIn } from './items'

const GP = /^([\d,]+) ?gp$/i
const RATING = /^\+(\d+)$/

export const MANA_DEALS: Deal[] = [
  {
    verb: 'gem',
    usage: 'WHO gem NAME 100gp',
    help: 'Add an empty gem',
    read(line, holder) {
      const name = line.name('the gem’s name', GP)
      const value = line.need('its value, such as 100gp', (text) => GP.exec(text)?.[1]?.replaceAll(',', ''))
      return { type: 'addGem', holder, name, value: Number(value) }
    },
  },
  {
    verb: 'adder',
    usage: 'WHO adder NAME +2',
    help: 'Add a spell adder',
    read(line, holder) {
      const name = line.name('the adder’s name', RATING)
      const rating = line.need('its rating, such as +2', (text) => RATING.exec(text)?.[1])
      return { type: 'addAdder', holder, name, rating: Number(rating) }
    },
  },
]

const amountOrRoll = (word: string): boolean =>
  isNumeric(word) || /^d[\d%]/.test(word) || anyOf('roll', 'total', 'sittings')(word)

export const itemPhrases: WhoPhrase[] = [
  {
    usage: 'WHO store ITEM [N] [sittings] [roll N | total N]',
    help: 'Start or resume a sitting with a gem, or queue as many as it takes',
    verbs: ['store'],
    queues: true,
    read(line, subject) {
      const who = onePerson(line, subject)
      const item = readItem(
        line,
        who,
        amountOrRoll,
        (one) => one.kind === 'gem' && roomIn(line.campaign.rules.mana, one) > 0,
      )
      const command: CommandOf<'store'> = { type: 'store', who, item, points: line.maybeAmount() }
      line.clauses({ ...realDie(line, command), sittings: () => (command.sittings = true) })
      return command
    },
  },
  {
    usage: 'WHO draw ITEM [N]',
    help: 'Refill the pool from a gem',
    verbs: ['draw'],
    read(line, subject) {
      const who = onePerson(line, subject)
      const item = readItem(line, who, amountOrRoll, (one) => one.kind === 'gem' && one.stored > 0)
      return { type: 'draw', who, item, points: line.maybeAmount() }
    },
  },
]
