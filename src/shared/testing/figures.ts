/** Figures as a GM reads them off the board. */
import { statsJson } from '../features/party/stats-json'
import { planCast } from '../systems/mana/cast-plan'
import { oddsOf } from '../systems/mana/odds'
import { conditionWords, statusOf } from '../world/creatures/body'
import { hpFigures } from '../world/health/weakening'

/** All that is in force on a character, a foe or an ally. */
export function figuresOf(game, name) {
  const creature = game.creature(name)
  const hp = hpFigures(creature)
  const mana = game.character(name) && game.who(name).mana
  return {
    ...statsJson(game.campaign, creature),
    hp: hp && `${hp.current}/${hp.max}`,
    mana: mana && `${mana.current}/${mana.max}`,
    tempHp: creature.temporary?.hp ?? 0,
    status: statusOf(creature),
    conditions: conditionWords(creature),
  }
}

export const oddsFor = (game, name, choices) => oddsOf(planCast(game.campaign, game.character(name), choices))
