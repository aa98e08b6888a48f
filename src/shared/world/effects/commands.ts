import { z } from 'zod'
import { duration, id, name } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import type { Refusal } from '../../base/refusal'
import { command, GONE } from '../../kernel/command'
import { crowded, newId, tell, type Table } from '../../kernel/table'
import { allPresent, peopleOf } from '../creatures/people'
import { isStillToCome } from '../initiative/order'
import { isHiddenTurn } from '../initiative/sight'
import { endEffect, liftEffect, startEffect } from './effects'
import { secondsLeft, type Effect } from './model'

const on = z.array(id).max(LIMITS.people)

function dismissFrom(table: Table, effect: Effect, bearer: string): Refusal | undefined {
  const here = peopleOf(table.campaign, effect.on).find((one) => one.name === bearer)
  if (!here && !effect.absent?.includes(bearer)) return GONE
  liftEffect(table, effect, here ? { on: [here.id] } : { on: [], absent: [bearer] })
  return undefined
}

export const effectCommands = {
  addEffect: command(
    { name, seconds: duration, on: on.default([]), hidden: z.boolean().optional() },
    (table, asked) => {
      const { campaign } = table
      if (!allPresent(campaign, asked.on)) return GONE
      startEffect(table, { ...asked, hidden: asked.hidden ?? isHiddenTurn(campaign.fight) })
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
    // It keeps any place that it had in the order. With no time left, only that can hold it.
    if (!asked.paused && seconds === 0 && !isStillToCome(campaign.fight, effect.id)) endEffect(table, effect)
    return undefined
  }),

  /** Ends an effect early, perhaps only for the bearer named in `from`; or takes off an alarm. */
  dismiss: command({ what: id, from: name.optional() }, (table, { what, from }) => {
    const { effects, alarms } = table.campaign
    const [effect, alarm] = [effects[what], alarms[what]]
    if (effect && from !== undefined) return dismissFrom(table, effect, from)
    if (effect) endEffect(table, effect, true)
    if (alarm) tell(table, { type: 'alarmRemoved', name: alarm.name })
    delete alarms[what]
    return (effect ?? alarm) ? undefined : GONE
  }),

  addAlarm: command(
    { name, seconds: duration, stops: z.boolean().default(false), dated: z.boolean().default(false) },
    (table, { dated, ...asked }) => {
      const { campaign } = table
      const key = newId(table, 'a')
      campaign.alarms[key] = {
        id: key,
        name: asked.name,
        at: campaign.clock + asked.seconds,
        stops: asked.stops,
        dated,
      }
      tell(table, { type: 'alarmSet', ...asked })
      return crowded(campaign.alarms, 'alarms')
    },
  ),
}
