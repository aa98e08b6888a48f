import { figure } from '../../base/words'
import { DEAD_AT } from '../creatures/body'

/** The rules of harm and healing, in the sentences that the board gives for them. */
export const HEALTH_WHY = {
  dead: `Con 0, or ${figure(DEAD_AT)} hit points.`,
  dying: 'In a fight: 10% a round to stabilise, else 1 hit point lost.',
  stable: 'Comes round at 0 hit points.',
  conReturns: '1 Con returns each dawn.',
  bedRest: 'Healing doubles after 24 hours in bed, and doubles again under a healer’s care.',
}
