/** One game played twice: as the players know it, and with all that the GM keeps from them. */
import * as fc from 'fast-check'
import { partyHtml, partyMarkdown, partyText } from '../features/exports/handouts'
import { playersView } from '../features/players/view'
import { sample, sampleGame, seededDice } from './game'
import { askedFromSeats, seatViews } from './seated'

const pick = (...options) => fc.constantFrom(...options)
const upTo = (max) => fc.integer({ min: 1, max })
const often = (weight, arbitrary) => ({ weight, arbitrary })
const victim = pick('Ilsa', 'Tovan', 'Wren', 'Oak', 'Sera')
const kind = pick('Orc', 'Orc', 'Wolf')

const openLine = fc.oneof(
  often(10, pick('next')),
  often(2, pick('+1r', '+2r', 'delay', 'ready')),
  often(1, pick('fight', 'fight', 'fight', 'end', '+2m', 'alarm Horn in 15s stop')),
  often(2, pick('effect Fog 1r on Oak', 'effect Glow 2r on Orc 1', 'Tovan cast Bless on Ilsa roll 20')),
  often(2, pick('Ilsa shaken 3r', 'Oak prone', 'Orc 1 stunned 1r', 'Wren temp 4', 'Tovan damage 2 wis')),
  often(1, pick('Ilsa cast Mage Armor roll 20', 'Ilsa cast Haste on Oak, Wren roll 20')),
  fc.tuple(victim, pick('act', 'act before', 'heal 60', 'init 12')).map((words) => words.join(' ')),
  fc.tuple(kind, upTo(3), upTo(25)).map(([name, count, init]) => `add ${name} x${count} init ${init}`),
)

/** None of these changes an initiative or a duration, whose results the players would rightly see. */
const offStage = pick(
  'Lich cast Mage Armor on Ilsa roll 20 anyway',
  'Lich cast Haste on Oak roll 20 anyway',
  'Lich cast Bless on Ilsa roll 20 anyway',
  'Lich cast Scrying on Ilsa roll 20 taking 0 anyway',
  'effect Curse 2r on Wren hidden',
  'effect Curse on Ilsa -4 int -2 saves +1 save dc hidden',
  'effect Boon 3r on Oak +4 wis +2 skills hidden',
  'effect Hex on Edric -2 thaumatology hidden',
  'effect Ward on Orc 1 +2 saves +3 ac hidden',
  'Oak prone 2r hidden',
  'Tovan confused hidden',
  'Orc 1 dazzled hidden',
  'Ilsa set notes Is the lich’s daughter',
)

/** What a hidden foe does with its turn. */
const deed = fc.oneof(
  pick('next', 'next', 'delay', 'ready', 'leave'),
  pick('effect Gaze 1r on Ilsa', 'effect Stench 2r on Tovan'),
  victim.map((name) => `${name} damage`),
)

/** Time passes in both games, but with wandering checks in only one. */
const journey = fc.record({
  span: pick('rest 2h', 'rest 3h watch Oak', 'pass 1d travel', '+90m', 'to dawn'),
  check: pick('check 5% hourly', 'check 1 in 2 every 40m', 'check 100% every 2h for Lair'),
})

const which = fc.nat(20)
const step = fc.oneof(
  often(10, fc.record({ open: openLine })),
  often(1, fc.record({ secret: offStage })),
  often(2, fc.record({ lurk: kind, count: upTo(2), init: upTo(25) })),
  often(3, fc.record({ stir: pick('act', 'act', 'act', 'reveal', 'remove', 'up', 'down'), which })),
)

export const anySecretPlay = fc.record({
  lurkers: fc.array(fc.record({ lurk: kind, count: upTo(2), init: upTo(25) }), { maxLength: 3 }),
  steps: fc.array(step, { minLength: 20, maxLength: 40, size: 'max' }),
  journeys: fc.array(journey, { minLength: 1, maxLength: 2 }),
  deeds: fc.array(deed, { minLength: 5, maxLength: 10 }),
})

const party = sampleGame()
  .import(sample('fudge-party.csv'))
  .do('remove Maud', 'Ilsa init 20', 'Tovan init 15', 'Wren init 10', 'Oak, Sera, Brann, Edric init 5')
const withNpcs = party.copy().import('Name,Class,Int,Wis,In party\nLich,Wizard 11 / Cleric 9,20,20,no')

/** A game, and each different thing that its players have been sent. */
class Watched {
  views = []
  handouts = []
  seats = []
  answers = []

  constructor(
    public game,
    public seated,
  ) {
    // The dying steady themselves, so that the only harm is what both games deal.
    game.dice = () => 1
  }

  try(order) {
    const outcome = this.game.try(order)
    const view = JSON.stringify(playersView(this.game.campaign))
    if (view !== this.views.at(-1)) this.views.push(view)
    const seats = this.seated && seatViews(this.game)
    if (seats !== this.seats.at(-1)) this.seats.push(seats)
    return outcome.kind === 'change'
  }

  handOut(...formats) {
    this.handouts.push(...formats.map((make) => make(this.game.campaign)))
  }
}

class Twins {
  plain
  haunted
  /** The hidden foes who are still where their initiative put them, and what they were entered as. */
  unmoved = new Map()
  entered = 0
  turns = 0

  constructor(
    public deeds,
    seated,
  ) {
    this.plain = new Watched(party.copy(), seated)
    this.haunted = new Watched(withNpcs.copy(), seated)
  }

  get fight() {
    return this.haunted.game.campaign.fight
  }

  get hidden() {
    return this.fight.order.filter((id) => this.fight.combatants[id]?.hidden)
  }

  both(order) {
    this.plain.try(order)
    this.haunted.try(order)
  }

  lurk({ lurk: name, count, init }) {
    const before = this.hidden
    // A fraction of its own, so that no tie depends on when it was entered.
    const initiative = init + ++this.entered / 100
    this.haunted.try({ type: 'addFoes', name, count, initiative, hidden: true })
    const [first] = this.hidden.filter((id) => !before.includes(id))
    this.unmoved.set(first, { name, initiative })
  }

  stir({ stir, which: number }) {
    const waiting = this.hidden.filter((id) => this.fight.combatants[id].waiting)
    const among = stir === 'act' ? waiting : this.hidden
    const who = among[number % among.length]
    const foe = this.unmoved.get(who)
    this.unmoved.delete(who)
    if (!who) return
    if (stir === 'act') this.interrupt(who)
    else if (stir === 'remove') this.haunted.try({ type: 'removeFromFight', who: [who] })
    else if (stir !== 'reveal') this.haunted.try({ type: 'reorder', who, by: stir === 'up' ? -1 : 1 })
    else if (foe) {
      // To the players, it has just arrived.
      this.haunted.try({ type: 'hide', who: [who], hidden: false })
      this.plain.try({ type: 'addFoes', ...foe })
    }
  }

  /** A readier hands the turn back, if its holder still stands. A delayer takes it away. */
  interrupt(who) {
    const { active, combatants } = this.fight
    if (!this.haunted.try({ type: 'act', who })) return
    this.hiddenTurns({ mayStrike: true })
    const { game } = this.plain
    const holder = game.campaign.characters[active]
    const felled = holder && game.who(holder.name).status !== 'ok'
    if (combatants[who].waiting === 'delay' || felled) this.plain.try('next')
  }

  /** Plays until the turn is back in sight. Harm is dealt in both games, so only while they show the same moment. */
  hiddenTurns({ mayStrike }) {
    while (this.hidden.includes(this.fight.active)) {
      const deed = this.deeds[this.turns++ % this.deeds.length]
      const inStep = this.haunted.views.at(-1) === this.plain.views.at(-1)
      if (deed === 'leave') this.haunted.try({ type: 'removeFromFight', who: [this.fight.active] })
      else if (['next', 'delay', 'ready'].includes(deed)) this.haunted.try(deed)
      else {
        if (deed.startsWith('effect')) this.haunted.try(deed)
        else if (mayStrike && inStep) this.fell(deed.split(' ')[0])
        this.haunted.try('next')
      }
    }
  }

  fell(name) {
    const { current } = this.plain.game.who(name).hp
    if (current >= 0) this.both(`${name} damage ${current + 1}`)
  }

  /** To the players, a hit is the GM stopping the clock at that moment. */
  wander({ span, check }) {
    const { game } = this.haunted
    const from = game.campaign.clock
    game.dice = seededDice(from)
    this.haunted.try(`${span} ${check}`)
    game.dice = () => 1
    const ran = `${game.campaign.clock - from}s`
    this.plain.try(/^(rest|pass)/.test(span) ? `${span} after ${ran}` : `+${ran}`)
  }

  play(one) {
    if (one.lurk) this.lurk(one)
    else if (one.span) this.wander(one)
    else if (one.stir) this.stir(one)
    else if (one.secret) this.haunted.try(one.secret)
    else {
      this.haunted.try(one.open)
      this.hiddenTurns({ mayStrike: one.open === 'next' })
      this.plain.try(one.open)
    }
  }
}

/** What each table was sent and handed. The HTML is slow to make, so it is handed out only at the end. */
export function playTwice({ lurkers, steps, deeds, journeys }, { seated = false } = {}) {
  const twins = new Twins(deeds, seated)
  const { plain, haunted } = twins
  twins.both('note The table sits down')
  haunted.try('prepare Lair with Troll')
  for (const one of [...journeys, ...lurkers, { open: 'add Orc x2 init 13' }, { open: 'fight' }, ...steps]) {
    twins.play(one)
    for (const table of [plain, haunted]) table.handOut(partyMarkdown, partyText)
    if (seated && (one.secret || one.lurk))
      for (const table of [plain, haunted]) table.answers.push(askedFromSeats(table.game))
  }
  for (const table of [plain, haunted]) table.handOut(partyHtml)
  return { plain, haunted }
}
