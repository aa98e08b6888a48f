import { makeDiceSum } from '../../base/dice-sum'
import type { Id } from '../../base/fields'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, type WhoPhrase } from '../../kernel/phrase'
import { routinesOf } from '../creatures/attacks'
import { DAMAGE_KINDS } from '../creatures/harms'
import { onePerson, readPeople } from '../creatures/reading'
import { breathOf } from './specials'

const isClause = anyOf('with', 'roll')

const readTarget = (line: Line): Id => onePerson(line, readPeople(line, isClause))

function readWay(line: Line, who: Id, full: boolean): number | undefined {
  const foe = line.campaign.foes[who]
  const weapons = (foe ? routinesOf(foe, full) : []).flatMap(({ strikes }, way) =>
    strikes.map(({ name }) => ({ name, way })),
  )
  return line.choose({ what: 'attack', groups: [weapons] }, isClause)?.way
}

const isBreathClause = anyOf('for', 'dc', 'saved')

function readBreath(line: Line, who: Id): CommandOf<'breathe'> {
  const foe = line.campaign.foes[who]
  const { damage, dc = 0 } = (foe && breathOf(foe)) ?? {}
  line.take('on')
  const on = readPeople(line, isBreathClause).ids
  const command: CommandOf<'breathe'> = {
    type: 'breathe',
    who,
    on,
    amount: damage ? makeDiceSum(damage.sum) : 0,
    of: damage?.kind,
    dc,
  }
  line.clauses({
    for() {
      command.amount = line.amount('the damage')
      command.of = line.take(...DAMAGE_KINDS) ?? command.of
    },
    dc: () => (command.dc = line.number('the DC')),
    saved() {
      command.saved = line.take('none') ? [] : readPeople(line, isBreathClause).ids
      command.failed = on.filter((one) => !command.saved?.includes(one))
    },
  })
  if (!command.amount || !command.dc) line.fail('Give the breath’s figures, such as “for 2d6 fire dc 13”.')
  return command
}

export const attackPhrases: WhoPhrase[] = [
  {
    usage: 'FOE [full] attack [WHO] [with WEAPON] [roll N, N]',
    help: 'Roll a foe’s attack, with its damage',
    d20: true,
    verbs: ['attack', 'full'],
    aliases: ['attacks'],
    read(line, subject, verb) {
      const who = onePerson(line, subject)
      const full = verb === 'full'
      if (full) line.expect('attack', 'attacks')
      const command: CommandOf<'attack'> = { type: 'attack', who, full }
      if (!line.done && !isClause(line.peek())) command.target = readTarget(line)
      line.clauses({
        with: () => (command.way = readWay(line, who, full)),
        roll: () => (command.rolls = line.list(() => line.number('the d20 as thrown'))),
      })
      return command
    },
  },
  {
    usage: 'FOE breathe on WHO [for 6d6 fire] [dc N] [saved WHO | none]',
    help: 'A breath weapon, with a Reflex save for half',
    d20: true,
    verbs: ['breathe'],
    aliases: ['breath', 'breathes'],
    read: (line, who) => readBreath(line, onePerson(line, who)),
  },
  {
    usage: 'FOE target WHO',
    help: 'Choose whom it attacks',
    d20: true,
    verbs: ['target'],
    read: (line, who) => ({ type: 'aim', who: onePerson(line, who), target: readTarget(line) }),
  },
  {
    usage: 'FOE deal [bypass]',
    help: 'Deal that damage; “bypass” ignores damage reduction',
    d20: true,
    verbs: ['deal'],
    read: (line, who) => ({ type: 'dealAttack', who: onePerson(line, who), reduced: !line.take('bypass') }),
  },
]
