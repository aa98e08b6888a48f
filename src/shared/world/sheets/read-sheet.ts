import { snapshot } from '../../base/plain'
import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import type { MagicSystems } from '../../kernel/system'
import { levelOf } from '../creatures/body'
import { knownFigures } from '../creatures/model'
import { gearWords, wornBy } from '../items/gear'
import { columnsOf } from './columns'
import { readEffects } from './effects'
import { readHarm } from './harm'
import { given } from './sheet'

/** The fields that a sheet and a character hold alike. */
export const PLAIN_FIELDS = [
  'name',
  'player',
  'inParty',
  'int',
  'wis',
  'cha',
  'con',
  'fortitude',
  'initiative',
  'activity',
  ...knownFigures.keyof().options,
] as const

export function readSheet(campaign: Campaign, systems: MagicSystems, character: Character): Sheet {
  return {
    ...given(
      { ...character, maxHp: undefined, nonlethal: undefined, negativeLevels: undefined },
      ...PLAIN_FIELDS,
    ),
    away: character.away === true,
    classes: snapshot(character.classes),
    level: character.classes.length > 0 ? levelOf(character) : undefined,
    worn: wornBy(campaign, character.id).map(gearWords),
    ...readHarm(character),
    ...systems[character.magic.system].sheets.read(campaign, character),
  }
}

/** The headers of whatever a sheet states, 0 and empty lists apart, that is no part of this character's own. */
export function unusedFields(
  campaign: Campaign,
  systems: MagicSystems,
  character: Character,
  sheet: Sheet,
): string[] {
  const own = { ...readSheet(campaign, systems, character), effects: readEffects(campaign, character) }
  return columnsOf(systems)
    .filter(({ field, make }) => own[field] === undefined && !['', '0'].includes(make(sheet)))
    .map(({ header }) => header)
}
