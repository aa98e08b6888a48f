import { chanceToPass } from '../../base/d20'
import { LIMITS } from '../../base/limits'
import { percent, signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { ACTIVITIES } from '../../world/activity/model'
import { castingCheck } from './classes'
import { costOf, dcOf } from './house-rules'
import { addersOf, gemsOf, GP_A_POINT, roomIn } from './items'
import type { ManaCharacter } from './model'
import { maxMana } from './pool'
import { hourlyRate } from './recovery'
import { bestCallings } from './repertoire'
import { cannotStore, pointsThatFit } from './sitting'

export function manaFigures(campaign: Campaign, character: ManaCharacter): Record<string, string> {
  const rules = campaign.rules.mana
  const [calling] = bestCallings(campaign, character)
  if (!calling) return { 'maximum mana': 'none' }
  const check = castingCheck(rules, character, calling).value
  const figures: Record<string, string> = {
    'maximum mana': String(maxMana(rules, character)?.value ?? 0),
    'casting check': signed(check),
    'mana an hour': ACTIVITIES.map((activity) => hourlyRate(rules, character, activity).value).join('/'),
  }
  rules.costs.forEach((_, level) => {
    figures[`level ${level} cost`] = String(costOf(rules, level))
    figures[`level ${level} works`] = percent(chanceToPass(check, dcOf(rules, level)))
  })
  for (const gem of gemsOf(campaign, character.id))
    figures[`room in ${gem.name}`] = String(roomIn(rules, gem))
  const fit = pointsThatFit(rules)
  if (cannotStore(campaign, character).length === 0)
    figures['points in a sitting'] = fit * GP_A_POINT >= LIMITS.gemValue ? 'any number' : String(fit)
  if (addersOf(campaign, character.id).length > 0)
    figures['channeling DC, level 3 from an adder'] = String(
      10 + (rules.adderChanneling === 'noMana' ? 0 : costOf(rules, 3)),
    )
  return figures
}
