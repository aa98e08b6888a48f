import type { SystemData } from '../kernel/system'
import { fudgeData } from '../systems/fudge/data'
import { manaData } from '../systems/mana/data'
import { noneData } from '../systems/none/data'

/** One of the three lists that name the systems. The others are in `systems.ts`, and the page's `shell/faces.ts`. */
export const SYSTEM_DATA = {
  mana: manaData,
  fudge: fudgeData,
  none: noneData,
} satisfies Record<string, SystemData>
