import { isSlipFor, nameKey } from '../../base/names'
import { parseClasses } from '../../world/sheets/cells'
import type { Campaign } from '../campaign'
import { SYSTEMS } from '../systems'
import type { Sheet } from './sheet'

/** The start of an offered class stands for it, as does a slip of the fingers: "wiz" and "wizrad" are Wizards. */
export function classesMeant(typed: string, offered: readonly string[]): NonNullable<Sheet['classes']> {
  return parseClasses(typed).map((one) => {
    const begun = offered.filter((known) => nameKey(known).startsWith(nameKey(one.name)))
    const [listed, another] = begun.length > 0 ? begun : offered.filter((known) => isSlipFor(one.name, known))
    return listed && !another ? { ...one, name: listed } : one
  })
}

/** The class has a say only within the system that the GM has picked: a caster of it, or one of its companions. */
export function newcomerSheet(
  campaign: Campaign,
  system: Campaign['system'],
  typed: Sheet,
  start: Sheet = {},
): Sheet {
  const picked = SYSTEMS[system]
  const meant = picked.sheets.understand?.(campaign, typed, {}).sheet ?? typed
  const isCaster = !typed.classes?.length || picked.sheets.claim({ ...campaign, system }, meant) > 0
  return isCaster ? { ...typed, ...start, system } : { ...typed, system: picked.table?.companions }
}
