import { expect, test } from 'vitest'
import { partOfDay, TIMES_OF_DAY } from './time-of-day'

test.each([
  ['dawn', 'night'],
  ['dusk', 'afternoon'],
] as const)('the clock does not say %s while it is still to come', (time, before) => {
  expect([partOfDay(TIMES_OF_DAY[time] - 1), partOfDay(TIMES_OF_DAY[time])]).toEqual([before, time])
})
