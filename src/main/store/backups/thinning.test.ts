import { expect, test } from 'vitest'
import { surplus } from './thinning'

const HOUR = 3_600_000

test('a year of hourly backups thins to a few dozen, sparing the newest and the special', () => {
  let shelf = [{ written: 0, reason: 'migration' }]
  for (let now = HOUR; now <= 365 * 24 * HOUR; now += HOUR) {
    shelf.push({ written: now, reason: 'routine' })
    const spare = surplus(shelf, now)
    shelf = shelf.filter((backup) => !spare.includes(backup))
  }
  const within = (hours) => shelf.filter(({ written }) => written > (365 * 24 - hours) * HOUR).length
  // The latest, one for each 2 hours of a day, one for each of 13 more days, and one for each 30 days before.
  expect([within(1), within(24), within(14 * 24), shelf.length]).toEqual(
    [1, 13, 27, 40].map((about) => expect.closeTo(about, -0.7)),
  )
  expect(shelf[0].reason).toBe('migration')
})
