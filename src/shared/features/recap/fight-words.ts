import { allOf, count } from '../../base/words'
import { readLabel } from '../../world/creatures/kinds'
import { costTo } from './costs'
import type { Fighter, FoughtFight } from './fights'

/** "Troll ×2 and Wight" */
function byKind(foes: Fighter[]): string {
  const kinds = Map.groupBy(foes, ({ name }) => readLabel(name).kind)
  return allOf(
    [...kinds].map(([kind, kin]) => (kin.length > 1 ? `${kind} ×${kin.length}` : (kin[0]?.name ?? kind))),
  )
}

function wayOut({ side, left }: Fighter, over: boolean): string | undefined {
  if (left) return side === 'foe' ? 'fled' : 'left the fight'
  return side === 'foe' && over ? 'stood at the end' : undefined
}

/** Nothing for a friend who stayed up and stayed in. */
function fateOf(fighter: Fighter, over: boolean): string | undefined {
  const { status, fell, rose } = fighter
  if (status !== 'ok') {
    const end = status === 'dead' ? 'died' : 'fell'
    return rose ? `got up again, but ${end} at last` : end
  }
  const last = wayOut(fighter, over)
  if (!fell) return last
  return last ? `fell, got up again and ${last}` : 'fell, and got up again'
}

function fatesOf(fighters: Fighter[], over: boolean): string {
  return [...Map.groupBy(fighters, (one) => fateOf(one, over))]
    .flatMap(([fate, alike]) => (fate ? `${allOf(alike.map(({ name }) => name))} ${fate}.` : []))
    .join(' ')
}

/** A heading, and then how each side fared and what each of the party paid. Only those who were met are in it. */
export function fightWords({ title, rounds, over, fighters, events }: FoughtFight): {
  text: string
  details: string[]
} {
  const met = fighters.filter((one) => one.met)
  const { foes = [], friends = [] } = Object.groupBy(met, ({ side }) => (side === 'foe' ? 'foes' : 'friends'))
  const opening = title ? `${title}: a fight` : 'A fight'
  const against = foes.length > 0 ? ` with ${byKind(foes)}` : ''
  const length = over ? `over in ${count(rounds, 'round')}` : `still going in round ${rounds}`
  const costs = friends.flatMap(({ id, name, side }) => {
    const cost = side === 'party' ? costTo(id, events) : []
    return cost.length > 0 ? `It cost ${name} ${allOf(cost)}.` : []
  })
  return {
    text: `${opening}${against}, ${length}.`,
    details: [fatesOf(foes, over), fatesOf(friends, over), ...costs].filter(Boolean),
  }
}
