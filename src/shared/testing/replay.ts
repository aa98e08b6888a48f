import { apply } from '../engine/apply'
import { loadedDice } from './game'

/** Plays scripts as they were written, with no die to spare. */
export function replay(start, scripts) {
  let campaign = start
  const outcomes = scripts.map((script) => {
    const outcome = apply(campaign, script.command, loadedDice(), script)
    campaign = outcome.campaign ?? campaign
    return outcome
  })
  return { campaign, outcomes }
}
