/** Tells which of Foundry VTT's documents and game systems a JSON is, and reads it or says why not. */
import { z } from 'zod'
import { nameKey } from '@shared/base/names'
import { refuse, type Refusal } from '@shared/base/refusal'
import { INSTEAD } from './d20-character'
import { readD35e } from './foundry-d35e'
import { readPf1 } from './foundry-pf1'
import { has, textAt, valueAt } from './json-paths'
import type { Reading } from './reading'

/** A `mark` is a field that only that system's actors have, for a file that does not name its system. */
const OTHER_SYSTEMS = [
  { id: 'dnd5e', name: 'D&D 5e', mark: 'abilities.str.proficient' },
  { id: 'pf2e', name: 'Pathfinder 2e', mark: 'details.keyability' },
  { id: 'sfrpg', name: 'Starfinder', mark: 'attributes.eac' },
  { id: 'swade', name: 'Savage Worlds', mark: 'attributes.smarts' },
]

/** Values sit under `data` in older files and under `system` in newer ones. */
const holds = (json: unknown, path: string): boolean =>
  has(json, `system.${path}`) || has(json, `data.${path}`)

const withItems = z.object({ items: z.array(z.unknown()) })

/** D35E's classes have `levels`, and PF1's a `level`. */
function hasPf1Class(json: unknown): boolean {
  const items = withItems.safeParse(json).data?.items ?? []
  return items.some(
    (item) => valueAt(item, 'type') === 'class' && holds(item, 'level') && !holds(item, 'levels'),
  )
}

function systemOf(json: unknown): string | undefined {
  const named =
    textAt(json, '_stats.exportSource.systemId') ??
    textAt(json, 'flags.exportSource.system') ??
    textAt(json, '_stats.systemId')
  if (named) return nameKey(named)
  if (holds(json, 'attributes.savingThrows')) return hasPf1Class(json) ? 'pf1' : 'd35e'
  return OTHER_SYSTEMS.find(({ mark }) => holds(json, mark))?.id
}

const isActor = (json: unknown): boolean =>
  has(json, 'items') || holds(json, 'abilities') || holds(json, 'attributes')

function documentKind(json: unknown): string {
  if (has(json, 'pages') || has(json, 'content')) return 'a Foundry journal entry'
  if (has(json, 'walls')) return 'a Foundry scene'
  return has(json, 'system') || has(json, 'data') ? 'a Foundry item' : 'from Foundry, but no actor'
}

const EXPORT_AN_ACTOR = 'In Foundry’s Actors tab, right-click the character and choose Export Data.'

/** Undefined if it is not from Foundry. */
export function readFoundry(source: string, json: unknown): Reading | Refusal | undefined {
  const system = systemOf(json)
  if (!system && !(has(json, 'name') && has(json, 'flags'))) return undefined
  if (!isActor(json)) return refuse('format', `${source} is ${documentKind(json)}. ${EXPORT_AN_ACTOR}`)
  if (system !== 'd35e' && system !== 'pf1') {
    const game =
      OTHER_SYSTEMS.find(({ id }) => id === system)?.name ??
      (system ? `the system “${system}”` : 'another system')
    return refuse(
      'format',
      `${source} is a Foundry actor for ${game}, and only D35E and PF1 are read. ${INSTEAD}`,
    )
  }
  if (!holds(json, 'attributes.savingThrows') || !holds(json, 'abilities')) {
    const type = textAt(json, 'type')
    return refuse(
      'format',
      `${source} is a Foundry actor${type ? ` of the type “${type}”` : ''} without a character’s scores and saves. Export a full character, or paste its stat block as a creature.`,
    )
  }
  return system === 'pf1' ? readPf1(source, json) : readD35e(source, json)
}
