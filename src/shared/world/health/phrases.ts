import type { Line } from '../../kernel/line'
import type { Subject, WhoPhrase } from '../../kernel/phrase'
import { statusOf } from '../creatures/body'
import { inOrder } from '../creatures/roster'

export function living({ campaign }: Line, { ids, all }: Subject): string[] {
  const alive = inOrder(campaign.characters, ids).filter((character) => statusOf(character) !== 'dead')
  return all ? alive.map(({ id }) => id) : ids
}

export const healthPhrases: WhoPhrase[] = [
  {
    usage: 'WHO damage 7',
    help: 'Take hit points',
    verbs: ['damage'],
    read: (line, who) => ({ type: 'damage', who: living(line, who), amount: line.number('the damage') }),
  },
  {
    usage: 'WHO heal 7',
    help: 'Give hit points back',
    verbs: ['heal'],
    read: (line, who) => ({
      type: 'heal',
      who: living(line, who),
      amount: line.number('the hit points healed'),
    }),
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
