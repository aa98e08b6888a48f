import { hitPointsOf } from '@shared/world/creatures/body'
import { statOf } from '@shared/world/creatures/stats'

export const onlyCharacter = ({ campaign }) => campaign.characters[campaign.roster[0]]

/** The figures of the one character imported, with all that is worn. */
export function inForce(game) {
  const character = onlyCharacter(game)
  const stats = [
    'str',
    'dex',
    'con',
    'int',
    'ac',
    'touch',
    'flatFooted',
    'fortitude',
    'reflex',
    'will',
    'initiative',
  ]
  const hp = hitPointsOf(character)
  return {
    ...Object.fromEntries(stats.map((stat) => [stat, statOf(character, stat)?.value])),
    hp: hp?.current,
    maxHp: hp?.max.value,
  }
}
