import type { Id } from '../campaign/fields'
import type { Campaign } from '../campaign/model'
import { newId, tell, type Table } from '../campaign/table'
import { markPlace, unseat } from '../encounter/order'
import { peopleOf } from '../encounter/people'
import { spellSeconds, type Spell } from '../spells/model'
import type { Due } from '../time/due'
import { secondsLeft, type Effect } from './model'

export const effectsOn = (campaign: Campaign, who: Id): Effect[] =>
  Object.values(campaign.effects).filter(({ on }) => on.includes(who))

function forget(campaign: Campaign, { id }: Effect): void {
  unseat(campaign.fight, id)
  delete campaign.effects[id]
}

/** What a hidden combatant starts would give them away. */
const isSecret = ({ fight }: Campaign, source: Id | null): boolean =>
  source !== null && (fight.combatants[source]?.hidden ?? false)

export function startEffect(
  table: Table,
  name: string,
  seconds: number,
  on: Id[],
  source: Id | null,
  ofSpell = false,
): Effect {
  const { campaign } = table
  const id = newId(campaign, 'e')
  const hidden = isSecret(campaign, source)
  const effect = (campaign.effects[id] = {
    id,
    name,
    on: [...new Set(on)],
    endsAt: campaign.clock + seconds,
    paused: null,
    hidden,
  })
  markPlace(campaign.fight, id)
  tell(table, { type: 'effectStarted', name, seconds, on: peopleOf(campaign, effect.on), ofSpell })
  return effect
}

/** A spell cast again on the same people takes the old one's place; summonings, and spells aimed at others, add up. */
function endReplaced(table: Table, spell: Spell, seconds: number, on: Id[]): void {
  if (spell.name.startsWith('Summon') || spell.save) return
  const { effects, clock } = table.campaign
  for (const old of Object.values(effects)) {
    const covered = old.on.length > 0 && old.on.every((who) => on.includes(who))
    if (old.name === spell.name && covered && secondsLeft(old, clock) <= seconds) endEffect(table, old, true)
  }
}

interface Landing {
  caster: Id
  targets: Id[]
  casterLevel: number
  /** 2 for Extend. */
  stretch?: number
  /** Whether the GM keeps it from the players, if they said. */
  hidden?: boolean
}

/** A spell that worked runs for its duration, if it has one. */
export function startSpellEffect(table: Table, spell: Spell, landing: Landing): void {
  const { caster, targets, casterLevel, stretch = 1, hidden } = landing
  const seconds = spellSeconds(spell.duration, casterLevel)
  if (!seconds) return
  const present = peopleOf(table.campaign, targets).map(({ id }) => id)
  endReplaced(table, spell, seconds * stretch, present)
  const effect = startEffect(table, spell.name, seconds * stretch, present, caster, true)
  effect.hidden = hidden ?? effect.hidden
}

export function endEffect(table: Table, effect: Effect, early = false): void {
  const { campaign } = table
  tell(table, { type: 'effectEnded', name: effect.name, on: peopleOf(campaign, effect.on), early })
  forget(campaign, effect)
}

/** Someone has left the campaign: an effect that was on them alone goes with them. */
export function dropEffectsOn(campaign: Campaign, who: Id): void {
  for (const effect of effectsOn(campaign, who)) {
    effect.on = effect.on.filter((other) => other !== who)
    if (effect.on.length === 0) forget(campaign, effect)
  }
}

export function effectLabel(campaign: Campaign, { name, on }: Effect): string {
  const [first, ...others] = peopleOf(campaign, on)
  return `${name} ends${first && others.length === 0 ? ` on ${first.name}` : ''}`
}

/** An effect with a place in the order waits for that place, not for the clock. */
export function effectDues(campaign: Campaign): Due[] {
  // Any alarm interrupts a rest or a pass.
  const resting = campaign.plan?.suspended === null
  const running = Object.values(campaign.effects).filter(
    ({ id, paused }) => paused === null && !(id in campaign.fight.places),
  )
  return [
    ...running.map((effect): Due => ({
      at: effect.endsAt,
      phase: 'effects',
      who: effect.on[0],
      about: effect.id,
      label: effectLabel(campaign, effect),
      aside: true,
      happen: (table) => endEffect(table, effect),
    })),
    ...Object.values(campaign.alarms).map(({ id, name, at, stops }): Due => ({
      at,
      phase: 'alarms',
      about: id,
      label: name,
      stops: stops || resting,
      aside: !stops && !resting,
      happen(table) {
        tell(table, { type: 'alarmRang', name })
        delete campaign.alarms[id]
      },
    })),
  ]
}
