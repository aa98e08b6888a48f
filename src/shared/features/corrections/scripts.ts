import type { Id } from '../../base/fields'
import type { Change, Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'
import { numberOfId, type Turn } from '../../kernel/draws'
import { idsNamedBy, withIdsChanged } from './absent'
import type { OldAct } from './model'
import { withFurther } from './play-again'

function turnOf({ script, events, after }: OldAct): Turn | undefined {
  if (script.turn || !after || !events.some(({ type }) => type === 'turn')) return script.turn
  const { active: who, round, places } = after.fight
  return who === null ? undefined : { who, round, count: places[who]?.count ?? 0 }
}

/** A newcomer must not take an id that a later act gives out, or by which a dropped act names someone else. */
export function firstFreeIdAfter(scripts: readonly Script[]): number {
  const taken = scripts.flatMap(({ ids, command }) => [...ids, ...idsNamedBy(command)])
  return taken.reduce((highest, id) => Math.max(highest, numberOfId(id)), 0) + 1
}

/**
 * The ids that these acts gave out may have gone to others in the `present`, so they all move past it.
 * Their turns go on from wherever the present has left the fight.
 */
function renumbering(past: readonly OldAct[], present: Campaign): (script: Script) => Script {
  const scripts = past.map(({ script }) => script)
  const firstFree = Math.max(present.nextId, firstFreeIdAfter(scripts))
  const given = [...new Set(scripts.flatMap(({ ids }) => ids))]
  const fresh = new Map(given.map((id, place) => [id, `${id.charAt(0)}${firstFree + place}`]))
  const to = (id: Id): Id => fresh.get(id) ?? id
  return ({ command, thrown, ids }) => ({
    command: withIdsChanged(command, to),
    thrown: Object.fromEntries(
      Object.entries(thrown).map(([key, faces]) => [key.split(' ').map(to).join(' '), faces]),
    ),
    ids: ids.map(to),
  })
}

/** Each act with the script to play: in its own place, or else after a `present` that went another way. */
export function withScripts(past: readonly OldAct[], present?: Campaign): { act: OldAct; script: Script }[] {
  // The ids of a dropped act may have been given out since, and then the later act keeps them.
  const owners = new Map(past.flatMap((act) => act.script.ids.map((id) => [id, act])))
  const renumber = present && renumbering(past, present)
  return past.map((act) => {
    const ids = act.script.ids.filter((id) => owners.get(id) === act)
    const turn = turnOf(act)
    const script = { ...act.script, ids, ...(turn && { turn }) }
    return { act, script: renumber?.(script) ?? script }
  })
}

/** What a later correction plays: the command as it was given, with all that it has ever drawn. */
export const grown = (script: Script, { script: drawn }: Change): Script => ({
  ...script,
  thrown: withFurther(script.thrown, drawn.thrown),
  ids: [...new Set([...script.ids, ...drawn.ids])],
})
