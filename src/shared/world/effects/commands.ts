import { z } from 'zod'
import { duration, id, name } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { command, GONE } from '../../kernel/command'
import { crowded, newId, tell, type Table } from '../../kernel/table'
import { influenceFields } from '../creatures/model'
import { allPresent, peopleOf } from '../creatures/people'
import { unknownStat } from '../creatures/reading-modifiers'
import { isStillToCome, markPlace, unseat } from '../initiative/order'
import { isHiddenTurn } from '../initiative/sight'
import { conditionCommands } from './conditions'
import { endEffect, giveBackLevels, liftEffect, refitOngoing, startEffect } from './effects'
import { hasInfluence, influenceWords, secondsLeft, type Effect, type Influences } from './model'

const on = z.array(id).max(LIMITS.people)

function dismissFrom(table: Table, effect: Effect, bearer: string): Refusal | undefined {
  const here = peopleOf(table.campaign, effect.on).find((one) => one.name === bearer)
  if (!here && !effect.absent?.includes(bearer)) return GONE
  liftEffect(table, effect, here ? { on: [here.id] } : { on: [], absent: [bearer] })
  return undefined
}

function senseless(
  { systems }: Table,
  effect: Influences & Pick<Effect, 'on' | 'absent'>,
): Refusal | undefined {
  const isOnNobody = effect.on.length === 0 && !effect.absent?.length
  if (isOnNobody && hasInfluence(effect))
    return refuse('onNobody', 'A modifier or a condition needs someone to be on. Add “on WHO”.')
  return unknownStat(systems, effect.modifiers)
}

function retime({ clock, fight }: Campaign, effect: Effect, seconds: number | null): void {
  refitOngoing(effect, secondsLeft(effect, clock), seconds)
  if (seconds === null) {
    Object.assign(effect, { endsAt: null, paused: null })
    unseat(fight, effect.id)
  } else if (effect.paused !== null) effect.paused = seconds
  else {
    if (effect.endsAt === null) markPlace(fight, effect.id)
    effect.endsAt = clock + seconds
  }
}

export const effectCommands = {
  ...conditionCommands,

  addEffect: command(
    {
      name,
      seconds: duration.optional(),
      on: on.default([]),
      hidden: z.boolean().optional(),
      ...influenceFields,
    },
    (table, asked) => {
      const { campaign } = table
      const halt = allPresent(campaign, asked.on) ? senseless(table, asked) : GONE
      if (halt) return halt
      startEffect(table, {
        ...asked,
        seconds: asked.seconds ?? null,
        hidden: asked.hidden ?? isHiddenTurn(campaign.fight),
      })
      return crowded(campaign.effects, 'effects')
    },
  ),

  /** With null for `seconds`, it lasts until it is dismissed. */
  editEffect: command(
    {
      effect: id,
      name: name.optional(),
      seconds: duration.nullish(),
      on: on.optional(),
      hidden: z.boolean().optional(),
      ...influenceFields,
    },
    (table, { effect: key, seconds, ...edits }) => {
      const { campaign } = table
      const effect = campaign.effects[key]
      if (!effect || !allPresent(campaign, edits.on ?? [])) return GONE
      const freed = effect.on.filter((who) => edits.on && !edits.on.includes(who))
      for (const [field, value] of Object.entries<unknown>(edits))
        if (value !== undefined) Object.assign(effect, { [field]: value })
      effect.on = [...new Set(effect.on)]
      if (seconds !== undefined) retime(campaign, effect, seconds)
      const left = effect.endsAt === null ? null : secondsLeft(effect, campaign.clock)
      tell(table, {
        type: 'effectChanged',
        name: effect.name,
        how: 'edited',
        seconds: left,
        does: influenceWords(effect) || undefined,
      })
      giveBackLevels(table, effect, freed)
      return senseless(table, effect)
    },
  ),

  pauseEffect: command({ effect: id, paused: z.boolean() }, (table, asked) => {
    const { campaign } = table
    const effect = campaign.effects[asked.effect]
    if (!effect) return GONE
    if (effect.endsAt === null)
      return refuse('untimed', `${effect.name} has no time to hold: it lasts until it is dismissed.`)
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
    const effect = effects[what]
    const alarm = alarms[what]
    if (effect && from !== undefined) return dismissFrom(table, effect, from)
    if (effect) endEffect(table, effect, true)
    else if (alarm) {
      tell(table, { type: 'alarmRemoved', name: alarm.name })
      delete alarms[what]
    } else return GONE
    return undefined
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
