import { apply } from '../../engine/apply'
import { newCampaign, type Campaign, type Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { everyone } from '../../world/creatures/roster'

/** Someone with the usual figures for a class and level, made just as a new character would be. */
export function typicalCaster({ rules, system }: Campaign, sheet: Sheet): Character | undefined {
  const made = apply(
    { ...newCampaign('Lab'), rules, system },
    { type: 'addCharacter', sheet: { ...sheet, name: 'Typical' } },
    () => 1,
  )
  return made.kind === 'change' ? everyone(made.campaign)[0] : undefined
}
