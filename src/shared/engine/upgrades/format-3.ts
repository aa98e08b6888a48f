import { asList, asObject, isObject, mapMembers, type Json, type JsonObject, type Upgrade } from './upgrade'

/** The pace that only a sitting with a gem had is named for what it means. */
function character(old: JsonObject): JsonObject {
  const { task } = old
  return isObject(task) && task.pace === 'sitting' ? { ...old, task: { ...task, pace: 'unbroken' } } : old
}

/** Foes leave the fight's row, to be creatures like anyone else. They stay plain. */
function fight(json: Json): JsonObject {
  const old = asObject(json)
  const foes: JsonObject = {}
  const combatants: JsonObject = {}
  for (const [id, entry] of Object.entries(asObject(old.combatants))) {
    const { foe, ...combatant } = asObject(entry)
    const initiative = asObject(asObject(old.places)[id]).modifier
    combatants[id] = combatant
    if (isObject(foe)) foes[id] = { ...foe, id, initiative, conDamage: 0, stable: false }
  }
  return { fight: { ...old, combatants }, foes }
}

/** What was prepared takes nothing from the bestiary. */
function encounters(old: Json): JsonObject {
  const plainly = (group: Json): JsonObject => ({ ...asObject(group), plain: true })
  return { encounters: mapMembers(old, (one) => ({ ...one, foes: asList(one.foes).map(plainly) })) }
}

export const FORMAT_3: Upgrade = {
  character,
  keys: { order: (roster) => ({ roster }), fight, encounters },
}
