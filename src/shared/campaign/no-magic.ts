import type { MagicSystem } from './magic-system'

/** For those who only fight, rest and get hurt. It is also the least that a system can be. */
export const noMagic: MagicSystem = {
  label: 'No magic',
  activityNames: { sleep: 'Sleep', light: 'Resting', heavy: 'Active' },
  firstActivity: 'heavy',
  claims: () => false,
  companions: 'none',
  newMagic: () => ({ system: 'none' }),
  usualSheet: () => ({}),
  writeSheet(_table, _character, _sheet, writeCommon) {
    writeCommon()
    return undefined
  },
  readSheet: () => ({}),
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
