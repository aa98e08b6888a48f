import type { CommandOf } from '../campaign/commands'
import type { Line } from '../quick-entry/line'
import { anyOf, onePerson, readPeople, type TablePhrase, type WhoPhrase } from '../quick-entry/phrase'

/** The name ends where all that is left is clauses, so a foe may be called The Hidden One. */
const FOE_CLAUSE = /^(([x×] ?\d+|(init|hp|mod) \S+|hidden|anyway)( +|$))+$/i

function readFoes(line: Line): CommandOf<'addFoes'> {
  const several = line.read((text) => /^(\d+)[x×]?$/i.exec(text)?.[1])
  const order: CommandOf<'addFoes'> = { type: 'addFoes', name: line.name('the foe’s name', FOE_CLAUSE) }
  const clauses = {
    init: () => (order.initiative = line.number('the initiative')),
    hp: () => (order.hp = line.number('the hit points')),
    mod: () => (order.modifier = line.number('the initiative modifier')),
    hidden: () => (order.hidden = true),
  }
  line.clauses(clauses)
  order.count = Number(line.read((text) => /^[x×] ?(\d+)$/i.exec(text)?.[1]) ?? several ?? 1)
  line.clauses(clauses)
  return order
}

export const fightPhrases: TablePhrase[] = [
  {
    usage: 'fight [ENCOUNTER]',
    help: 'Start, rolling for whoever has no initiative',
    verbs: ['fight'],
    read(line) {
      const groups = [Object.values(line.campaign.encounters)]
      const named =
        line.done || line.peek() === 'anyway'
          ? undefined
          : line.choose({ what: 'prepared encounter', groups }, anyOf())
      return { type: 'startFight', foes: named?.foes }
    },
  },
  {
    usage: 'add Goblin x3 [init N] [hp N] [mod N] [hidden]',
    help: 'Bring in foes, or an NPC by name',
    verbs: ['add'],
    read: readFoes,
  },
  { usage: 'next', help: 'The next turn', verbs: ['next'], read: () => ({ type: 'next' }) },
  {
    usage: 'remove WHO',
    help: 'Take someone out of the fight',
    verbs: ['remove'],
    read: (line) => ({ type: 'removeFromFight', who: readPeople(line, anyOf()).ids }),
  },
  {
    usage: 'end',
    help: 'End the fight',
    verbs: ['end'],
    read(line) {
      if (!line.done) line.take('fight')
      return { type: 'endFight' }
    },
  },
]

export const combatantPhrases: WhoPhrase[] = [
  {
    usage: 'WHO init 15',
    help: 'Set an initiative, before or during a fight',
    verbs: ['init'],
    read: (line, { ids }) => ({ type: 'setInitiative', who: ids, count: line.number('the initiative') }),
  },
  {
    usage: 'WHO delay | ready | act',
    help: 'Step out of the order, and back in',
    verbs: ['delay', 'ready', 'act'],
    read(line, subject, verb) {
      const who = onePerson(line, subject)
      return verb === 'delay' || verb === 'ready' ? { type: 'wait', who, how: verb } : { type: 'act', who }
    },
  },
  {
    usage: 'WHO hide | reveal',
    help: 'On the players’ screen',
    verbs: ['hide', 'reveal'],
    read: (_, { ids }, verb) => ({ type: 'hide', who: ids, hidden: verb === 'hide' }),
  },
]
