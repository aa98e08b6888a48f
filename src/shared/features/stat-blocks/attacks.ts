/** Attack lines, reworded as the SRD has them: "Short sword +6 melee (1d4/19-20)". */
import { capitalised } from '../../base/words'

const BONUSES = String.raw`[+-]\d{1,3}(?:/[+-]\d{1,3}){0,9}`
const WEAPON_LAST = new RegExp(
  String.raw`(^|[,;] |\b(?:and|or) )(${BONUSES} (?:melee|ranged)(?: touch)?) \(([^()]{1,200}), ([^(),]{1,100})\)`,
  'g',
)
const NO_MANNER = new RegExp(String.raw`(${BONUSES})(?: each)?( touch)? \(`, 'g')

/** From the adventures' "+6 melee (1d4/19-20, short sword)". A comma between two attacks means "and". */
export function weaponFirst(line: string): string {
  const reworded = line.replace(
    WEAPON_LAST,
    (_, before: string, bonus: string, damage: string, weapon: string) =>
      `${before === ', ' ? ' and ' : before}${weapon} ${bonus} (${damage.replace('/crit ', '/')})`,
  )
  return capitalised(reworded)
}

/** From the later layout's "Melee short sword +6 (1d4/19-20)". */
export const withManner = (line: string, manner: 'melee' | 'ranged'): string =>
  line.replace(NO_MANNER, `$1 ${manner}$2 (`)
