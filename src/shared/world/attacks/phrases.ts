import type { Id } from '../../base/fields'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, type WhoPhrase } from '../../kernel/phrase'
import { routinesOf } from '../creatures/attacks'
import { onePerson, readPeople } from '../creatures/reading'

const isClause = anyOf('with', 'roll')

const readTarget = (line: Line): Id => onePerson(line, readPeople(line, isClause))

function readWay(line: Line, who: Id, full: boolean): number | undefined {
  const foe = line.campaign.foes[who]
  const weapons = (foe ? routinesOf(foe, full) : []).flatMap(({ strikes }, way) => strikes.map(({ name }) => ({ name, way })))
  return line.choose({ what: 'attack', groups: [weapons] }, isClause)?.way
}

export const attackPhrases: WhoPhrase[] = [
  {
    usage: 'FOE [full] attack [WHO] [with WEAPON] [roll N, N]',
    help: 'Roll a foe’s attack, with its damage',
    verbs: ['attack', 'full'],
    aliases: ['attacks'],
    read(line, subject, verb) {
      const [who, full] = [onePerson(line, subject), verb === 'full']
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
    usage: 'FOE target WHO',
    help: 'Choose whom it attacks',
    verbs: ['target'],
    read: (line, who) => ({ type: 'aim', who: onePerson(line, who), target: readTarget(line) }),
  },
  {
    usage: 'FOE deal [bypass]',
    help: 'Deal that damage; “bypass” ignores damage reduction',
    verbs: ['deal'],
    read: (line, who) => ({ type: 'dealAttack', who: onePerson(line, who), reduced: !line.take('bypass') }),
  },
]
