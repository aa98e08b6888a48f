import { USUAL_REST_HOURS } from './plans'

/** How long a rest or a pass is, until the GM says otherwise, and the unit of a bare number. */
export const USUAL_PLANS = {
  rest: { length: `${USUAL_REST_HOURS}h`, unit: 'h' },
  pass: { length: '1d', unit: 'd' },
}

/** The part of a passing day that is spent at its pace. */
export const WORKING_HOURS = '09:00 to 17:00'
