import type { Id } from '../../base/fields'
import { allOf, figure } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import { ruleFor, type GameEvent } from '../../engine/events'
import { statusOf } from '../../world/creatures/body'
import type { Creature } from '../../world/creatures/model'
import { creatureOf } from '../../world/creatures/people'
import { harmWords } from '../../world/health/weakening'
import { asPlayersKnowIt } from '../players/in-sight'
import { shownOn } from '../players/view'
import type { SeatGauge } from './model'
import { seenBy } from './targets'
import { healthGauge, reserveGauge } from './view'

/** The log's own sentences hold bonuses, DCs and hit points, so none of them is passed on. */

const isOf = (event: GameEvent, who: Id): boolean => 'who' in event && event.who.id === who

function deedWords(event: GameEvent): string[] {
  const cast = ruleFor(event).cast?.(event)
  if (cast) return [`${cast.spell ?? 'The spell'} ${cast.worked ? 'works' : 'fails'}.`]
  if (event.type === 'freeCast') return [`You use ${event.from ?? event.spell}.`]
  if (event.type === 'counted') return [`You use ${event.item}.`]
  if (event.type === 'activity') return [`Your activity is ${event.label}.`]
  if (event.type === 'taskStarted') return ['You set to work.']
  return event.type === 'initiative' ? ['Your initiative is set.'] : []
}

/** Never why someone was spared, nor how much they took: either would tell of their defences. */
function fateWords(event: GameEvent): string[] {
  if (event.type === 'spared') return ['is unaffected']
  if (event.type === 'damaged') return [event.amount > 0 ? 'is hurt' : 'is unaffected']
  if (event.type === 'healed') return ['is healed']
  if (event.type !== 'verdict') return []
  if (event.missed) return ['is missed']
  if (event.resistance?.held) return ['is unaffected']
  return event.save?.held ? ['saves'] : []
}

/** What has newly come upon someone, as far as it shows. */
function newsOf(before: Campaign, after: Campaign, creature: Creature): string[] {
  const was = creatureOf(before, creature.id)
  if (!was) return ['appears']
  const had = shownOn(before, was, false)
  const gained = shownOn(after, creature, false).filter((one) => !had.includes(one))
  const [wasUp, isUp] = [statusOf(was) === 'ok', statusOf(creature) === 'ok']
  if (wasUp !== isUp) return [isUp ? 'is up again' : 'goes down']
  const isWithheld = 'shown' in creature && creature.shown === 'none'
  return gained.length > 0 && !isWithheld ? [`is affected (${gained.join(', ')})`] : []
}

const gaugeChange = (was: SeatGauge | null, is: SeatGauge | null): string[] =>
  was && is && was.current !== is.current
    ? [`Your ${is.name}: ${figure(was.current)} → ${figure(is.current)}.`]
    : []

function ownChanges(before: Campaign, after: Campaign, was: Character, is: Character): string[] {
  const harms = harmWords(is).filter((harm) => !harmWords(was).includes(harm))
  return [
    ...gaugeChange(reserveGauge(before, was), reserveGauge(after, is)),
    ...gaugeChange(healthGauge(was), healthGauge(is)),
    ...harms.map((harm) => `You have ${harm}.`),
  ]
}

/** The events from the landing of this character's spell on. What passed while it was being cast is not its doing. */
function landingOf(events: readonly GameEvent[], who: Id): readonly GameEvent[] {
  const at = events.findIndex(
    (event) => isOf(event, who) && (event.type === 'freeCast' || ruleFor(event).cast?.(event).worked),
  )
  return at < 0 ? [] : events.slice(at)
}

/** What came of a taken proposal, as far as its player may know. */
export function resultFor(
  wholeBefore: Campaign,
  wholeAfter: Campaign,
  events: readonly GameEvent[],
  who: Id,
): string[] {
  const [before, after] = [asPlayersKnowIt(wholeBefore), asPlayersKnowIt(wholeAfter)]
  const [was, is] = [before.characters[who], after.characters[who]]
  if (!was || !is) return []
  const landing = landingOf(events, who)
  const fates = seenBy(after, is).flatMap((one) => {
    const told = landing.filter((event) => isOf(event, one.id)).flatMap(fateWords)
    const words = [...new Set([...told, ...newsOf(before, after, one)])]
    return words.length > 0 ? [`${one.name} ${allOf(words)}.`] : []
  })
  return [
    ...events.filter((event) => isOf(event, who)).flatMap(deedWords),
    ...landing.flatMap((event) =>
      event.type === 'spellAmount' && event.leading ? [`It comes to ${event.value}.`] : [],
    ),
    ...fates,
    ...ownChanges(before, after, was, is),
  ]
}
