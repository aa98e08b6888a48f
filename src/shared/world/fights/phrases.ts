import { findNamed } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import type { CommandOf } from '../../engine/commands'
import { Line } from '../../kernel/line'
import { anyOf, type TablePhrase, type WhoPhrase } from '../../kernel/phrase'
import { guessSingular } from '../creatures/kinds'
import { onePerson, readPeople } from '../creatures/reading'
import { staysOut } from '../initiative/model'
import { monsterFor } from './joining'

/** The name ends where all that is left is clauses, so a foe may be called The Hidden One. */
const FOE_CLAUSE = /^(([x×] ?\d+|(init|hp|mod) [^\s,]+|hidden|ally|plain|anyway)( +|$|(?=,)))+($|,|and )/i

/** A figure is never part of a name, though no clause can read it. */
const FOE_FIGURE = /^(init|hp|mod|ac) [+−-]?\d/i

/** A bare comma is not enough, as “Bear, Brown” is one name. */
const NEXT_GROUP = /^(, ?|and )(and )?\d+[x×]? /i

const afterFoeName = {
  test: (rest: string): boolean => [FOE_CLAUSE, FOE_FIGURE, NEXT_GROUP].some((end) => end.test(rest)),
}

type Group = CommandOf<'addToEncounter'>['foe']

/** Also ends a name before “, Ogre” in “Troll, Ogre x2”: the bestiary has each of them, and not the two as one. */
function endOfName(line: Line): Pick<RegExp, 'test'> {
  const ahead = new Line(line.campaign, line.systems, line.rest)
  const name = ahead.name('the foe’s name', afterFoeName)
  const [first = '', ...others] = name.split(/ ?, ?(?:and )?| and /i)
  const isKnown = (one: string): boolean => monsterFor(line.campaign, { name: one }) !== undefined
  const isList = others.length > 0 && !isKnown(name) && [first, ...others].every(isKnown)
  return isList ? /^(,|and )/i : afterFoeName
}

/** The count may come before the name, or anywhere among the clauses after it. */
function readGroup(line: Line): Group {
  const countBefore = line.read((text) => /^(\d+)[x×]?$/i.exec(text)?.[1])
  const group: Group = { name: line.name('the foe’s name', endOfName(line)) }
  const clauses = {
    init: () => (group.initiative = line.number('the initiative')),
    hp() {
      if (line.take('roll')) group.rollHp = true
      else group.hp = line.amount('the hit points, or “roll”')
    },
    ally: () => (group.ally = true),
    plain: () => (group.plain = true),
    mod: () => (group.modifier = line.number('the initiative modifier')),
    hidden: () => (group.hidden = true),
  }
  line.clauses(clauses)
  const countAfter = line.read((text) => /^[x×] ?(\d+)$/i.exec(text)?.[1])
  line.clauses(clauses)
  // Only "3 bandits" is a plural by its grammar: "Cyclops x3" is not. The bestiary knows its own plurals.
  if (Number(countBefore) > 1 && !monsterFor(line.campaign, group)) group.name = guessSingular(group.name)
  return { ...group, count: Number(countAfter ?? countBefore ?? 1) }
}

/** "Troll x2, Ogre x3", or "2 trolls and 3 ogres". */
function readGroups(line: Line): [Group, ...Group[]] {
  const groups: [Group, ...Group[]] = [readGroup(line)]
  while (line.take(',', 'and')) {
    line.take('and')
    groups.push(readGroup(line))
  }
  return groups
}

/** "before" or "after", and perhaps the name of whoever is acting. */
function readWhen(line: Line): CommandOf<'act'>['when'] {
  const when = line.take('before', 'after')
  if (!when || line.done || line.peek() === 'anyway') return when
  const other = onePerson(line, readPeople(line, anyOf()))
  if (other !== line.campaign.fight.active) line.fail(`One can step in only ${when} whoever is acting.`)
  return when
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
      return named ? { type: 'runEncounter', encounter: named.id } : { type: 'startFight' }
    },
  },
  {
    usage: 'prepare ENCOUNTER with Troll x2',
    help: 'Put foes in an encounter for later, with the clauses of “add”',
    verbs: ['prepare'],
    read(line) {
      const name = line.name('the encounter’s name', /^with( |$)/i)
      if (!line.take('with')) line.fail('Say who is in it, as in “prepare The bridge with Troll x2”.')
      const [foe, ...more] = readGroups(line)
      const known = findNamed(Object.values(line.campaign.encounters), name)
      return known
        ? { type: 'addToEncounter', encounter: known.id, foe, more }
        : { type: 'prepareEncounter', name, foes: [foe, ...more] }
    },
  },
  {
    usage: 'add Goblin x3 [init N] [hp N | roll] [mod N] [hidden] [ally] [plain]',
    help: 'Bring in foes, from the bestiary if it has them; or an NPC',
    verbs: ['add'],
    read(line) {
      const [first, ...more] = readGroups(line)
      return { type: 'addFoes', ...first, ...withoutBlanks({ more }) }
    },
  },
  { usage: 'next', help: 'The next turn', verbs: ['next'], read: () => ({ type: 'next' }) },
  {
    usage: 'remove WHO',
    help: 'Take someone out of the fight, or keep them out of the next',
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
    usage: 'WHO init 15 | roll',
    help: 'Set or roll an initiative, before or during a fight',
    verbs: ['init'],
    read(line, { ids, all }) {
      const who = all ? ids.filter((one) => !staysOut(line.campaign.fight, one)) : ids
      return {
        type: 'setInitiative',
        who,
        count: line.take('roll') ? undefined : line.number('the initiative'),
      }
    },
  },
  {
    usage: 'WHO delay | ready | act [before | after]',
    help: 'Step out of the order, and back in around this turn',
    verbs: ['delay', 'ready', 'act'],
    read(line, subject, verb) {
      const who = onePerson(line, subject)
      if (verb === 'delay' || verb === 'ready') return { type: 'wait', who, how: verb }
      return { type: 'act', who, when: readWhen(line) }
    },
  },
  {
    usage: 'FOE hp 12',
    help: 'Give a foe its full hit points; damage taken still counts',
    verbs: ['hp'],
    read(line, { ids }) {
      const hp = line.amount('the hit points')
      return typeof hp === 'string'
        ? { type: 'rollFoeHp', who: ids, dice: hp }
        : { type: 'editFoe', who: ids, figures: { maxHp: hp } }
    },
  },
  {
    usage: 'FOE down | stand',
    help: 'Mark a foe down, whatever its hit points, or up again',
    verbs: ['down', 'stand'],
    read: (_, { ids }, verb) => ({ type: 'markDown', who: ids, down: verb === 'down' }),
  },
  {
    usage: 'WHO ally | foe',
    help: 'Put someone outside the party on a side',
    verbs: ['ally', 'foe'],
    read: (_, { ids }, verb) => ({ type: 'takeSide', who: ids, ally: verb === 'ally' }),
  },
  {
    usage: 'WHO hide | reveal',
    help: 'On the players’ screen',
    verbs: ['hide', 'reveal'],
    read: (_, { ids }, verb) => ({ type: 'hide', who: ids, hidden: verb === 'hide' }),
  },
]
