import { nameKey } from '../../base/names'
import type { Command } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import type { Subject, WhoPhrase } from '../../kernel/phrase'
import { ABILITIES, type Ability } from '../creatures/abilities'
import { statusOf } from '../creatures/body'
import { DAMAGE_KINDS, type DamageKind } from '../creatures/harms'
import { spelt } from '../creatures/reading-modifiers'
import { inOrder } from '../creatures/roster'

/** "all" passes over the dead. Anyone who is named stays, to be refused with a reason. */
function living({ campaign }: Line, { ids, all }: Subject): string[] {
  const alive = inOrder(campaign.characters, ids).filter((character) => statusOf(character) !== 'dead')
  return all ? alive.map(({ id }) => id) : ids
}

const readAbility = (line: Line): Ability | undefined =>
  line.read((text) => ABILITIES.find((one) => one === spelt(text))) ?? line.take(...ABILITIES)

/** Nothing that is applied tells these from any other blow. */
const PLAIN_KINDS = ['slashing', 'piercing', 'bludgeoning', 'force']

function readKind(line: Line): DamageKind | undefined {
  const said = (words: string[]): string | undefined =>
    line.read((text) => words.find((word) => word === nameKey(text)))
  if (said(PLAIN_KINDS)) return undefined
  return said(['lightning', 'electric']) ? 'electricity' : line.take(...DAMAGE_KINDS)
}

function readDamage(line: Line, subject: Subject): Command {
  const who = living(line, subject)
  const amount = line.amount('the damage')
  const ability = readAbility(line)
  if (ability) return { type: 'weaken', who, amount, ability }
  const halfFirst = line.take('half')
  const of = readKind(line)
  const half = halfFirst ?? line.take('half')
  const reduced = line.take('less') ? line.expect('dr') : line.take('dr')
  return {
    type: 'damage',
    who,
    amount,
    ...(of && { of }),
    ...(half && { half: true }),
    ...(reduced && { reduced: true }),
  }
}

function readDrain(line: Line, subject: Subject): Command {
  const who = living(line, subject)
  const amount = line.amount('the points or levels drained')
  const ability = readAbility(line)
  if (ability) return { type: 'weaken', who, amount, ability, drain: true }
  if (!line.take('level', 'levels')) line.fail('Say what is drained: an ability such as “int”, or “level”.')
  return { type: 'drainLevels', who, amount }
}

export const healthPhrases: WhoPhrase[] = [
  {
    usage: 'WHO damage 2d6+3 [half] [fire | … | nonlethal | int] [less dr]',
    help: 'Take hit points, or points of an ability',
    verbs: ['damage'],
    read: readDamage,
  },
  {
    usage: 'WHO heal 7',
    help: 'Give hit points back',
    verbs: ['heal'],
    read: (line, who) => ({
      type: 'heal',
      who: living(line, who),
      amount: line.amount('the hit points healed'),
    }),
  },
  {
    usage: 'WHO temp 8',
    help: 'Temporary hit points',
    verbs: ['temp'],
    read: (line, who) => ({
      type: 'giveTemporary',
      who: living(line, who),
      amount: line.amount('the hit points'),
    }),
  },
  {
    usage: 'WHO drain 2 int | 1 level',
    help: 'Ability drain, or negative levels',
    d20: true,
    verbs: ['drain'],
    read: readDrain,
  },
  {
    usage: 'WHO restore',
    help: 'Cure ability damage, drain and negative levels',
    d20: true,
    verbs: ['restore'],
    read: (line, who) => ({ type: 'restore', who: living(line, who) }),
  },
  {
    usage: 'WHO dies',
    help: 'Outright, whatever the hit points',
    verbs: ['dies'],
    aliases: ['dead', 'kill'],
    read: (line, who) => ({ type: 'slay', who: living(line, who) }),
  },
  {
    usage: 'WHO stable',
    help: 'Stop the dying from bleeding',
    verbs: ['stable'],
    read: (line, who) => ({ type: 'stabilise', who: living(line, who) }),
  },
  {
    usage: 'WHO bedrest [care]',
    help: 'Take to bed, perhaps under a healer',
    verbs: ['bedrest'],
    read: (line, who) => ({ type: 'bedRest', who: living(line, who), care: line.take('care') !== undefined }),
  },
  {
    usage: 'WHO up',
    help: 'End bed rest',
    verbs: ['up'],
    read: (_, { ids }) => ({ type: 'getUp', who: ids }),
  },
]
