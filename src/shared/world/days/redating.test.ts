import { expect, test } from 'vitest'
import { Game } from '../../testing/game'
import { nameOfDay, stamp } from '../clock/dates'

const reckoning = (months, weekdays = ['Sun', 'Moon', 'Star']) => ({
  months: Object.entries(months).map(([name, days]) => ({ name, days, leapDays: 0, kind: 'month' })),
  weekdays,
  leap: { every: 0, skip: 0, keep: 0 },
  era: '',
})
const set = (months, today = { day: 10 }) => ({ type: 'setCalendar', reckoning: reckoning(months), today })
const USUAL = { Frost: 30, Thaw: 30, Seed: 30 }

/** It is 10 Frost. The fair is on 28 Thaw, and so is its note. */
const planned = () =>
  new Game().do(
    set(USUAL),
    { type: 'addAlarm', name: 'Fair', seconds: 48 * 86_400, dated: true },
    { type: 'addDayNote', day: 48, text: 'Pies' },
  )
const dates = ({ campaign: { calendar, alarms, dayNotes } }) => [
  ...Object.values(alarms).map(({ at }) => stamp(calendar, at)),
  ...Object.values(dayNotes).map(({ day }) => nameOfDay(calendar, day).full),
]

test.each([
  ['an earlier month grows', set({ ...USUAL, Frost: 34 }), '28 Thaw 1'],
  ['a month is put before it', set({ Frost: 30, Yule: 5, Thaw: 30, Seed: 30 }), '28 Thaw 1'],
  ['its month is renamed too', set({ Frost: 34, Melt: 30, Seed: 30 }), '28 Melt 1'],
  ['its month is cut short', set({ ...USUAL, Thaw: 20 }), '20 Thaw 1'],
  ['its month is removed', set({ Frost: 30, Seed: 30 }), '28 Seed 1'],
  ['today is merely given another date', set(USUAL, { day: 15 }), '3 Seed 1'],
  ['both happen at once', set({ ...USUAL, Frost: 34 }, { day: 11 }), '29 Thaw 1'],
])('when %s, an alarm and a note fall on the right day', (_, change, date) => {
  expect(dates(planned().do(change))).toEqual([`${date}, 08:00`, date])
})

test('the log names what had to move', () => {
  expect(planned().do(set({ ...USUAL, Frost: 34 })).said).toContain('same date: Pies; Fair')
  expect(planned().do(set({ ...USUAL, Seed: 34 })).said).not.toContain('same date')
})

test('an alarm in 2 hours still rings in 2 hours, even across the end of a month', () => {
  const game = new Game().do(set(USUAL, { day: 30 }), 'to 23:00', 'alarm Bell in 2h')
  expect(dates(game.do(set({ ...USUAL, Frost: 34 }, { day: 30 })))).toEqual(['31 Frost 1, 01:00'])
})

test('an alarm in so many days is a countdown too, and one set on tomorrow’s date is not', () => {
  const tomorrow = { type: 'addAlarm', name: 'Fair', seconds: 86_400, dated: true }
  const game = new Game().do(set(USUAL, { day: 30 }), 'alarm Ship in 10d', tomorrow)
  game.do(set({ ...USUAL, Frost: 34 }, { day: 30 }))
  expect(dates(game)).toEqual(['6 Thaw 1, 08:00', '1 Thaw 1, 08:00'])
})

test('an alarm is never moved into the past', () => {
  const game = planned().do(set({ Thaw: 30, Frost: 30, Seed: 30 }, { month: 1, day: 10 }))
  expect(game.do('+48d').events.find(({ type }) => type === 'alarmRang').at).toBe(game.campaign.clock)
})

test.each(['+2w', 'rest 2w', 'pass 2w'])('“%s” is two of the calendar’s own weeks', (line) => {
  const days = (game) => (game.do(line).campaign.clock - 8 * 3600) / 86_400
  expect([days(new Game().do(set(USUAL))), days(new Game())]).toEqual([6, 14])
})
