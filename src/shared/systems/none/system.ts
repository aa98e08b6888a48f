import type { MagicSystem } from '../../kernel/system'
import { NO_D20_FIELDS } from '../../world/sheets/sheet'

/** For those who only fight, rest and get hurt. It is also the least that a system can be. */
export const noMagic: MagicSystem = {
  label: 'No magic',
  activityNames: { sleep: 'Sleep', light: 'Resting', heavy: 'Active' },
  firstActivity: 'heavy',
  initiativeDice: '4dF',
  claim: () => 0,
  companions: 'none',
  newMagic: () => ({ system: 'none' }),
  usualSheet: () => ({}),
  writeSheet(_table, _character, _sheet, writeCommon) {
    writeCommon()
    return undefined
  },
  readSheet: () => NO_D20_FIELDS,
  calling: ({ classes }) => classes.map(({ name }) => name).join(' / '),
  belongings: () => [],
  oddsTables: () => [],
  reserve: () => null,
  figures: () => ({}),
  elapse: () => undefined,
  dues: () => [],
  readCast(line, { name }) {
    line.fail(`${name} has no magic.`)
    return undefined
  },
  spellsOf: () => [],
  foretell: () => undefined,
}
