import type { MagicSystem } from '../../kernel/system'
import { NO_D20_FIELDS } from '../../world/creatures/abilities'

/** For those who only fight, rest and get hurt. It is also the least that a system can be. */
export const noMagic: MagicSystem = {
  label: 'No magic',
  dice: '4dF',
  activityNames: { sleep: 'Sleep', light: 'Resting', heavy: 'Active' },
  firstActivity: 'heavy',
  commands: {},
  sheets: {
    columns: [],
    signed: ['int'],
    claim: () => 0,
    newMagic: () => ({ system: 'none' }),
    read: () => NO_D20_FIELDS,
  },
  calling: ({ classes }) => classes.map(({ name }) => name).join(' / '),
  reserve: () => null,
}
