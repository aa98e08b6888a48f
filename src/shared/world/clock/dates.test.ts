import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Game } from '../../testing/game'
import { GREGORIAN } from './calendar'
import { pageOf } from './calendar-page'
import { dateAt, dayIndex, daysIn, daysTo, nameOfDay, weekdayOf } from './dates'

const today = ({ campaign }) => {
  const { weekday, full } = nameOfDay(campaign.calendar, dayIndex(campaign.clock))
  return `${weekday ?? '–'} ${full}`
}

test('setting the date moves no time, and 2024 has its leap day', () => {
  const game = new Game().do('+3d', {
    type: 'setCalendar',
    reckoning: GREGORIAN,
    today: { year: 2024, month: 1, day: 28 },
  })
  expect([game.campaign.clock, today(game)]).toEqual([80 * 3600, 'Wednesday 28 February 2024'])
  expect(pageOf(game.campaign.calendar, 3)).toMatchObject({
    title: 'February 2024',
    blanks: 3,
    days: { length: 29 },
  })
  expect(today(game.do('+2d'))).toBe('Friday 1 March 2024')
  expect(
    game.refusal({ type: 'setCalendar', reckoning: GREGORIAN, today: { year: 2023, month: 1, day: 29 } }),
  ).toContain('has 28 days in 2023')
})

test.each([
  ['festival', ['Sun 2 Frost 7 AR', 'Moon Yule 7 AR', 'Star 1 Thaw 7 AR']],
  ['festivalOutsideWeek', ['Sun 2 Frost 7 AR', '– Yule 7 AR', 'Moon 1 Thaw 7 AR']],
])('a %s has 24 hours', (kind, days) => {
  const month = (name, length, as = 'month') => ({ name, days: length, leapDays: 0, kind: as })
  const reckoning = {
    months: [month('Frost', 2), month('Yule', 1, kind), month('Thaw', 9)],
    weekdays: ['Sun', 'Moon', 'Star'],
    leap: { every: 0, skip: 0, keep: 0 },
    era: 'AR',
  }
  const game = new Game().do({ type: 'setCalendar', reckoning, today: { year: 7, day: 2, weekday: 0 } })
  expect([today(game), today(game.do('+24h')), today(game.do('+24h'))]).toEqual(days)
})

test('Gregorian dates agree with the platform’s', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -1_000_000, max: 3_000_000 }), (sinceUnix) => {
      const real = new Date(sinceUnix * 86_400_000)
      const date = dateAt(GREGORIAN, sinceUnix + 719_162)
      expect(date).toEqual({ year: real.getUTCFullYear(), month: real.getUTCMonth(), day: real.getUTCDate() })
      expect(weekdayOf(GREGORIAN, 0, date)).toBe(
        real.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' }),
      )
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('in any calendar, every date over 8 years is the day after the last, and converts back', async () => {
  const month = fc.record({
    name: fc.constant('M'),
    days: fc.nat(12),
    leapDays: fc.nat(2),
    kind: fc.constant('month'),
  })
  const anyReckoning = fc.record({
    months: fc
      .array(month, { minLength: 1, maxLength: 6 })
      .filter((months) => months.some(({ days }) => days > 0)),
    leap: fc
      .tuple(fc.nat(5), fc.constantFrom(0, 2, 3))
      .map(([every, times]) => ({ every, skip: every * times, keep: every * times * 2 })),
  })
  await fc.assert(
    fc.property(anyReckoning, fc.integer({ min: -5000, max: 5000 }), (reckoning, first) => {
      let days = daysTo(reckoning, { year: first, month: 0, day: 1 })
      for (let year = first; year < first + 8; year++)
        for (const [index, one] of reckoning.months.entries())
          for (let day = 1; day <= daysIn(reckoning, year, one); day++) {
            expect(daysTo(reckoning, { year, month: index, day }) - days).toBe(0)
            expect(dateAt(reckoning, days++)).toEqual({ year, month: index, day })
          }
    }),
    { seed: 2, numRuns: 60 },
  )
})
