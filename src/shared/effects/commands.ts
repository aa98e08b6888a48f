import { z } from 'zod'
import { command, GONE } from '../campaign/command'
import { duration, id, name } from '../campaign/fields'
import { crowded, newId, tell } from '../campaign/table'
import { markPlace } from '../encounter/order'
import { allPresent } from '../encounter/people'
import { LIMITS } from '../limits'
import { advanceTo } from '../time/advance'
import { endEffect, startEffect } from './effects'
import { secondsLeft } from './model'

const on = z.array(id).max(LIMITS.people)

export const effectCommands = {
  addEffect: command(
    { name, seconds: duration, on: on.default([]), hidden: z.boolean().optional() },
    (table, asked) => {
      const { campaign } = table
      if (!allPresent(campaign, asked.on)) return GONE
      const effect = startEffect(table, asked.name, asked.seconds, asked.on, campaign.fight.active)
      effect.hidden = asked.hidden ?? effect.hidden
      return crowded(campaign.effects, 'effects')
    },
  ),

  editEffect: command(
    {
      effect: id,
      name: name.optional(),
      seconds: duration.optional(),
      on: on.optional(),
      hidden: z.boolean().optional(),
    },
    (table, edit) => {
      const { campaign } = table
      const effect = campaign.effects[edit.effect]
      if (!effect || !allPresent(campaign, edit.on ?? [])) return GONE
      const { name: called = effect.name, on: targets = effect.on, hidden = effect.hidden, seconds } = edit
      Object.assign(effect, { name: called, on: [...new Set(targets)], hidden })
      if (seconds !== undefined && effect.paused !== null) effect.paused = seconds
      else if (seconds !== undefined) effect.endsAt = campaign.clock + seconds
      tell(table, {
        type: 'effectChanged',
        name: called,
        how: 'edited',
        seconds: secondsLeft(effect, campaign.clock),
      })
      return undefined
    },
  ),

  pauseEffect: command({ effect: id, paused: z.boolean() }, (table, asked) => {
    const { campaign } = table
    const effect = campaign.effects[asked.effect]
    if (!effect) return GONE
    if (asked.paused === (effect.paused !== null)) return undefined
    const seconds = secondsLeft(effect, campaign.clock)
    Object.assign(effect, { paused: asked.paused ? seconds : null, endsAt: campaign.clock + seconds })
    tell(table, {
      type: 'effectChanged',
      name: effect.name,
      how: asked.paused ? 'paused' : 'running again',
      seconds,
    })
    if (asked.paused) return undefined
    markPlace(campaign.fight, effect.id)
    // It may have been paused with no time left.
    advanceTo(table, campaign.clock)
    return undefined
  }),

  /** Ends an effect early, or takes off an alarm. */
  dismiss: command({ what: id }, (table, { what }) => {
    const { effects, alarms } = table.campaign
    const [effect, alarm] = [effects[what], alarms[what]]
    if (effect) endEffect(table, effect, true)
    if (alarm) tell(table, { type: 'alarmRemoved', name: alarm.name })
    delete alarms[what]
    return (effect ?? alarm) ? undefined : GONE
  }),

  addAlarm: command({ name, seconds: duration, stops: z.boolean().default(false) }, (table, asked) => {
    const { campaign } = table
    const key = newId(campaign, 'a')
    campaign.alarms[key] = {
      id: key,
      name: asked.name,
      at: campaign.clock + asked.seconds,
      stops: asked.stops,
    }
    tell(table, { type: 'alarmSet', ...asked })
    return crowded(campaign.alarms, 'alarms')
  }),
}
