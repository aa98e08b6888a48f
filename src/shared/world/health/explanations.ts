import { figure } from '../../base/words'
import { DEAD_AT } from '../creatures/body'

/** The rules of harm and healing, in the sentences that the board gives for them. */
export const HEALTH_WHY = {
  dead: `Con 0, or ${figure(DEAD_AT)} hit points.`,
  dying: 'In a fight: 10% a round to stabilise, else 1 hit point lost.',
  stable: 'Comes round at 0 hit points.',
  damageHeals: '1 point of damage to each score heals at dawn.',
  drain: 'Drain does not heal with time.',
  negativeLevel: 'Each is −1 on attacks, saves, skills and caster level, and −5 hit points.',
  nonlethal:
    'It staggers when it equals the hit points left, and knocks out above them. 1 a level heals each hour.',
  temporary: 'Temporary hit points go first, and are never healed.',
  bedRest: 'Healing doubles after 24 hours in bed, and doubles again under a healer’s care.',
}
