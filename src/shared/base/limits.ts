const MEGABYTE = 1024 * 1024
const YEAR = 365.25 * 24 * 3600

/** Past any of these, Manaboard refuses at once. `docs/formats.md` states them for users. */
export const LIMITS = {
  people: 500,
  nameLength: 200,
  noteLength: 4000,
  statBlockLength: 10_000,
  lineLength: 1000,
  /** The acts that one correction plays again. */
  correctionReach: 5000,
  listLength: 2000,
  advanceSeconds: 100 * YEAR,
  clockSeconds: 10_000 * YEAR,
  roundsAtOnce: 1000,
  effectiveLevel: 30,
  classLevel: 40,
  casterLevel: 100,
  summoned: 20,
  queue: 100,
  gemValue: 100_000,
  modifiers: 20,
  nonlethal: 1000,
  dice: 1000,
  sides: 1000,
  nesting: 64,
  requestBytes: MEGABYTE,
  importBytes: 20 * MEGABYTE,
  /** An import travels as base64, a third larger than the file. */
  transportBytes: 28 * MEGABYTE,
} as const
