import type { Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { withoutBlanks } from '../../base/objects'
import { perPart, valuesWhere } from '../../base/plain'
import { range } from '../../base/range'
import { ROUND } from '../../base/units'
import { upon } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { newId, tell, type Table } from '../../kernel/table'
import { isCharacter, type Creature } from '../creatures/model'
import { creaturesOf, peopleOf } from '../creatures/people'
import { inOrder } from '../creatures/roster'
import { markPlace, unseat } from '../initiative/order'
import { bearersOf } from './bearers'
import { fadeLevels } from './fading'
import { hasInfluence, influenceWords, secondsLeft, tiresUntilRest, type Effect } from './model'

const byBearer = perPart((effects: Campaign['effects']) => {
  const borne = Object.values(effects).flatMap(({ id, on }) => on.map((who) => ({ id, who })))
  return Map.groupBy(borne, ({ who }) => who)
})

export const effectsOn = ({ effects }: Campaign, who: Id): Effect[] =>
  (byBearer(effects).get(who) ?? []).flatMap(({ id }) => effects[id] ?? [])

/** An effect that is yet to start. With null for `seconds`, it lasts until it is dismissed. */
export type Timer = Omit<Effect, 'id' | 'endsAt' | 'paused'> & { seconds: number | null }

export function startEffect(table: Table, { seconds, ...timer }: Timer, ofSpell = false): Id {
  const { campaign } = table
  const id = newId(table, 'e')
  const on = [...new Set(timer.on)]
  const endsAt = seconds === null ? null : campaign.clock + seconds
  const effect = { ...withoutBlanks(timer), id, on, endsAt, paused: null }
  campaign.effects[id] = effect
  const tired = tiresUntilRest(effect) ? inOrder(campaign.characters, on) : []
  for (const one of tired) delete one.respite
  if (endsAt !== null) markPlace(campaign.fight, id)
  const { name, hidden } = timer
  const does = influenceWords(timer) || undefined
  tell(table, {
    type: 'effectStarted',
    name,
    seconds,
    on: peopleOf(campaign, on),
    ofSpell,
    hidden,
    does,
    ...(tired.length > 0 && { untilRested: true }),
  })
  return id
}

function forget(campaign: Campaign, { id }: Effect): void {
  unseat(campaign.fight, id)
  delete campaign.effects[id]
}

export function giveBackLevels(table: Table, { fading }: Effect, to: readonly Id[]): void {
  if (fading) for (const creature of creaturesOf(table.campaign, to)) fadeLevels(table, creature, fading)
}

export function endEffect(table: Table, effect: Effect, early = false): void {
  tellEnd(table, effect.name, effect, early)
  giveBackLevels(table, effect, effect.on)
  forget(table.campaign, effect)
}

type Bearers = Pick<Effect, 'on' | 'absent'>

function tellEnd(table: Table, name: string, { on, absent }: Bearers, early: boolean): void {
  const gone = absent && { absent: [...absent] }
  tell(table, { type: 'effectEnded', name, on: peopleOf(table.campaign, on), early, ...gone })
}

/** An effect goes with the last of those whom it is on. */
function takeOff(campaign: Campaign, effect: Effect, { on, absent = [] }: Bearers): void {
  effect.on = effect.on.filter((who) => !on.includes(who))
  if (effect.absent) effect.absent = effect.absent.filter((name) => !absent.includes(name))
  if (effect.on.length === 0 && !effect.absent?.length) forget(campaign, effect)
}

/** Ends an effect early for some of those whom it is on. */
export function liftEffect(table: Table, effect: Effect, from: Bearers): void {
  tellEnd(table, effect.name, from, true)
  giveBackLevels(table, effect, from.on)
  takeOff(table.campaign, effect, from)
}

/** Someone has left the campaign: an effect that was on them alone goes with them. */
export function dropEffectsOn(
  campaign: Campaign,
  who: Id,
  which: (effect: Effect) => boolean = () => true,
): void {
  for (const effect of effectsOn(campaign, who).filter(which)) takeOff(campaign, effect, { on: [who] })
}

/**
 * Of two casts of one spell on one person, the one that ends later stands. But a hidden cast never displaces one
 * that the players see. Gives those who are left for the new cast.
 */
export function settleRecast(table: Table, cast: Timer): Id[] {
  const { campaign } = table
  let open = cast.on
  for (const old of Object.values(campaign.effects).filter(({ name }) => name === cast.name)) {
    const shared = old.on.filter((who) => open.includes(who))
    if (shared.length === 0) continue
    const seconds = secondsLeft(old, campaign.clock)
    const oldIsLonger = old.paused === null && seconds > (cast.seconds ?? Infinity)
    const [winner, loser] = oldIsLonger ? [old, cast] : [cast, old]
    if (winner.hidden && !loser.hidden) continue
    if (oldIsLonger) {
      tell(table, {
        type: 'effectKept',
        name: old.name,
        on: peopleOf(campaign, shared),
        seconds: old.endsAt === null ? null : seconds,
      })
      open = open.filter((who) => !shared.includes(who))
    } else liftEffect(table, old, { on: shared })
  }
  return open
}

export const effectLabel = (campaign: Campaign, effect: Effect): string =>
  `${effect.name} ends${upon(bearersOf(campaign, effect))}`

/** Whether its temporary hit points, or its very presence, end with an effect. */
const restsOn = (creature: Creature, effect: Id): boolean =>
  creature.temporary?.from === effect || (!isCharacter(creature) && creature.summonedBy === effect)

/** An effect with a place in the order waits for that place, until the clock has passed its last round. */
function effectDue(campaign: Campaign, effect: Effect): Due[] {
  const { id, on, endsAt } = effect
  if (endsAt === null) return []
  const when =
    id in campaign.fight.places
      ? { at: endsAt + ROUND, dated: endsAt }
      : { at: endsAt, label: effectLabel(campaign, effect) }
  const happen = (table: Table): void => endEffect(table, effect)
  // The end of a bare timer changes nothing else.
  const aside =
    !hasInfluence(effect) && !effect.fading && !creaturesOf(campaign, on).some((one) => restsOn(one, id))
  return [{ ...when, phase: 'effects', who: on[0], about: id, aside, happen }]
}

export function effectDues(campaign: Campaign): Due[] {
  // Any alarm interrupts a rest or a pass.
  const resting = campaign.plan?.suspended === null
  const running = valuesWhere(campaign.effects, ({ endsAt, paused }) => endsAt !== null && paused === null)
  return [
    ...running.flatMap((effect) => effectDue(campaign, effect)),
    ...valuesWhere(campaign.alarms, () => true).map(({ id, name, at, stops }): Due => ({
      at,
      phase: 'alarms',
      about: id,
      label: name,
      stops: stops || resting,
      aside: !stops && !resting,
      happen(table) {
        tell(table, { type: 'alarmRang', name, stopped: stops || resting })
        delete campaign.alarms[id]
      },
    })),
  ]
}

/** A timer that is made longer burns for more rounds, with the same amounts over again; a shorter one for fewer. */
export function refitOngoing(effect: Effect, secondsBefore: number, seconds: number | null): void {
  if (!effect.ongoing) return
  const { amounts } = effect.ongoing
  const rounds = seconds === null ? 0 : amounts.length + Math.round((seconds - secondsBefore) / ROUND)
  if (rounds < 1) delete effect.ongoing
  else
    effect.ongoing.amounts = range(0, Math.min(rounds, LIMITS.roundsAtOnce) - 1).map(
      (round) => amounts[round % amounts.length] ?? 0,
    )
}
