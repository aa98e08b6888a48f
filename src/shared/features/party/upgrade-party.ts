import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { UPGRADES } from '../../engine/upgrades/formats'
import {
  asList,
  asObject,
  isObject,
  type Json,
  type JsonObject,
  type Upgrade,
} from '../../engine/upgrades/upgrade'
import { upgraderOf, type Upgrader } from '../../engine/upgrades/upgrader'

type Reshape = (block: JsonObject, upgrader: Upgrader) => JsonObject

/** A party lists what a campaign keeps by id. Places serve as ids, as the file's own may be anything. */
const byPlace = (list: Json): JsonObject => Object.fromEntries(asList(list).entries())

const listed = (collection: Json): Json[] => Object.values(asObject(collection))

const upgradeExact: Reshape = (exact, upgrader) => {
  const { clock, characters, items } = upgrader.state({
    clock: exact.clock,
    characters: byPlace([exact.character]),
    items: byPlace(exact.items),
  })
  return { ...exact, clock, character: listed(characters)[0], items: listed(items) }
}

const upgradeSetting: Reshape = ({ stash, effects, ...keys }, upgrader) => {
  const { items, ...state } = upgrader.state({ ...keys, items: byPlace(stash), effects: byPlace(effects) })
  return { ...state, stash: listed(items), effects: listed(state.effects) }
}

/** Gives the block or a refusal. What is no block at all is left for the schema, which words its faults. */
function upgradeBlock(
  block: Json,
  whose: string,
  reshape: Reshape,
  upgrades: readonly Upgrade[],
): { block: Json } | Refusal {
  if (!isObject(block)) return { block }
  const { format = 1 } = block
  const latest = upgrades.length + 1
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    return refuse('invalid', `The format of ${whose} must be a whole number, from 1.`)
  if (format > latest)
    return refuse(
      'newer',
      `A newer Manaboard wrote ${whose}, in format ${format}. Update Manaboard to import it.`,
    )
  if (format === latest) return { block }
  try {
    return { block: { ...reshape(block, upgraderOf(upgrades.slice(format - 1))), format: latest } }
  } catch {
    return refuse('invalid', `Part of ${whose} is missing or wrong for format ${format}.`)
  }
}

/**
 * Brings each `exact` block and the `setting` of an unchecked party JSON to the latest format.
 * Each has a format of its own, as a script may have put several exports together.
 */
export function upgradeParty(json: unknown, upgrades = UPGRADES): { json: unknown } | Refusal {
  if (!isObject(json) || !Array.isArray(json.characters)) return { json }
  const characters: Json[] = []
  for (const [index, one] of json.characters.entries()) {
    if (!isObject(one) || one.exact === undefined) {
      characters.push(one)
      continue
    }
    const exact = upgradeBlock(one.exact, `the “exact” of character ${index + 1}`, upgradeExact, upgrades)
    if (isRefusal(exact)) return exact
    characters.push({ ...one, exact: exact.block })
  }
  const setting = upgradeBlock(json.setting, 'the “setting”', upgradeSetting, upgrades)
  return isRefusal(setting) ? setting : { json: { ...json, characters, setting: setting.block } }
}
