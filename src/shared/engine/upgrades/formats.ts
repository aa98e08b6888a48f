import { FORMAT_3 } from './format-3'
import type { Upgrade } from './upgrade'

/** It adds the campaign's id, which lies outside the state. */
const FORMAT_2: Upgrade = {}

/** All else that it adds is optional. */
const FORMAT_4: Upgrade = { added: { monsters: {} } }

/**
 * In order: the first takes format 1 to format 2. A step that has landed is never edited,
 * and nothing in this folder imports the model, which moves on.
 */
export const UPGRADES: readonly Upgrade[] = [FORMAT_2, FORMAT_3, FORMAT_4]

export const LATEST_FORMAT = UPGRADES.length + 1
