import type { CommandOf } from '../../engine/commands'
import { anyOf, type WhoPhrase } from '../../kernel/phrase'
import { oneCharacter, onePerson } from '../../world/creatures/reading'
import { realDie } from '../../world/rolls/phrases'
import { readSpell } from '../../world/spells/reading'

const LEVEL_CLAUSE = /^((roll|hp|ranks) [+−-]?\d|anyway$)/i

export const careerPhrases: WhoPhrase[] = [
  {
    usage: 'WHO level up [CLASS] [roll N] [hp N] [ranks N]',
    help: 'Gain a level; roll is the mana dice',
    verbs: ['level'],
    read(line, who) {
      const command: CommandOf<'levelUp'> = { type: 'levelUp', who: onePerson(line, who) }
      if (!line.take('up')) line.fail('Expected “level up”, or “cast level 3”.')
      if (!line.done && !anyOf('roll', 'hp', 'ranks')(line.peek()))
        command.className = line.name('the class', LEVEL_CLAUSE)
      line.clauses({
        roll: () => (command.roll = line.number('the total of the mana dice')),
        hp: () => (command.hp = line.number('the hit points gained')),
        ranks: () => (command.ranks = line.number('the ranks gained')),
      })
      return command
    },
  },
  {
    usage: 'WHO learn SPELL',
    help: 'A wizard’s free pick, or a new spell known',
    verbs: ['learn'],
    read: (line, who) => ({ type: 'learn', who: onePerson(line, who), spell: readSpell(line, [], anyOf()) }),
  },
  {
    usage: 'WHO typical spells',
    help: 'Fill a spellbook, or the spells known, as is usual for the level',
    verbs: ['typical'],
    read(line, who) {
      if (!line.done) line.take('spells')
      return { type: 'giveTypicalSpells', who: oneCharacter(line, who)?.id ?? '' }
    },
  },
  {
    usage: 'WHO picks none',
    help: 'Dismiss the free spells that are still owed',
    verbs: ['picks'],
    read(line, who) {
      if (!line.take('none')) line.fail('Expected “picks none”. “learn” takes a free spell.')
      return { type: 'waivePicks', who: onePerson(line, who) }
    },
  },
  {
    usage: 'WHO copy SPELL [roll N | total N]',
    help: 'Copy it into the spellbook, over days',
    verbs: ['copy'],
    queues: true,
    read(line, who) {
      const command: CommandOf<'copySpell'> = {
        type: 'copySpell',
        who: onePerson(line, who),
        spell: readSpell(line, [], anyOf('roll', 'total')),
      }
      line.clauses(realDie(line, command))
      return command
    },
  },
]
