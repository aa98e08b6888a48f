/** A game as it is played from the seats. */
import { createHash } from 'node:crypto'
import { isRefusal } from '../base/refusal'
import { proposal } from '../features/seats/model'
import { seatOdds } from '../features/seats/odds'
import { commandFor } from '../features/seats/proposals'
import { resultFor } from '../features/seats/result'
import { seatView } from '../features/seats/view'

export const cast = (spell, more = {}) => proposal.parse({ kind: 'cast', spell, ...more })

export function seatOf(game, name) {
  const who = game.character(name).id
  const command = (proposed) => commandFor(game.campaign, who, proposed)
  return {
    view: () => seatView(game.campaign, who),
    odds: (spell, more = {}) => seatOdds(game.campaign, who, cast(spell, more)),
    command,
    /** What the player is told. `said` is what the GM adds. */
    take(proposed, said = {}) {
      const [before, made] = [game.campaign, command(proposed)]
      if (isRefusal(made)) return made
      const { events } = game.try({ ...made, ...said })
      return events ? resultFor(before, game.campaign, events, who) : 'declined'
    },
  }
}

const SEATED = ['Ilsa', 'Tovan', 'Oak', 'Edric']

const digests = new WeakMap()

/** The spell lists are long, so each stands as a digest of its bytes. */
function digestOf(spells) {
  if (!digests.has(spells))
    digests.set(spells, createHash('sha1').update(JSON.stringify(spells)).digest('hex'))
  return digests.get(spells)
}

export function seatViews(game) {
  const views = SEATED.map((name) => seatOf(game, name).view())
  return JSON.stringify(views.map((view) => ({ ...view, spells: digestOf(view.spells) })))
}

const GUESSES = ['Orc 1', 'Orc', 'Orc A', 'Wolf', 'Wolf A', 'Lich']

/** Odds, refusals and results, for players who guess at who might be there. The game is left as it was. */
export function askedFromSeats(game) {
  const guesses = GUESSES.flatMap((name) => [
    seatOf(game, 'Ilsa').odds('Fireball', { options: ['Empower'], targets: [name] }),
    seatOf(game, 'Edric').odds('Sleep', { targets: [name] }),
    seatOf(game, 'Tovan').command(cast('Bane', { targets: [name] })).message,
  ])
  // On these dice no hidden modifier decides whether a spell works, which the player would rightly see.
  const taken = (name, proposed) => {
    const copy = game.copy()
    copy.dice = () => 1
    return seatOf(copy, name).take(proposed, { anyway: true })
  }
  return JSON.stringify([
    guesses,
    taken('Ilsa', cast('Fireball', { targets: ['Orc 1'], die: '20' })),
    taken('Edric', cast('Web', { targets: ['Orc 1'], die: '++++' })),
  ])
}
