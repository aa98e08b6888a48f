/** A campaign's bestiary: the SRD's monsters, with the GM's versions in their place, and the GM's own. */
import type { Campaign } from '../../engine/campaign'
import type { Monster } from './model'
import { inSingular, monsterKey, wordsIn } from './names'
import { otherNames, shipped, shippedMonster } from './shipped'

type Keeper = Pick<Campaign, 'monsters'>

const inForce = ({ monsters }: Keeper, entry: Monster): Monster => monsters[monsterKey(entry.name)] ?? entry

function byExactName(campaign: Keeper, name: string): Monster | undefined {
  const key = monsterKey(name)
  const entry = shipped().byKey.get(key)
  return campaign.monsters[key] ?? (entry && inForce(campaign, entry))
}

/** "Wights" gives "Wight". A name that is no plural of an entry's is left as it is. */
export function singularName(campaign: Keeper, name: string): string {
  if (byExactName(campaign, name)) return name
  const singulars = [wordsIn(Object.keys(campaign.monsters)), shipped().words].map((known) =>
    inSingular(name, known),
  )
  return singulars.find((singular) => byExactName(campaign, singular)) ?? name
}

/** By a whole name, in any case or word order, singular or plural. A guess would bring the wrong figures. */
export const findMonster = (campaign: Keeper, name: string): Monster | undefined =>
  byExactName(campaign, singularName(campaign, name))

export const allMonsters = (campaign: Keeper): Monster[] => [
  ...Object.values(campaign.monsters).filter(({ name }) => !shippedMonster(name)),
  ...shipped().monsters.map((entry) => inForce(campaign, entry)),
]

/** The name that an entry goes by at the table: "Orc", for the orc warrior. */
export const tableName = (campaign: Keeper, { name }: Monster): string =>
  otherNames(name).find((other) => byExactName(campaign, other)?.name === name) ?? name

export const monsterNames = (campaign: Keeper): string[] =>
  allMonsters(campaign).map((entry) => tableName(campaign, entry))

type Origin = 'srd' | 'edited' | 'own'

export function originOf({ monsters }: Keeper, { name }: Monster): Origin {
  if (!monsters[monsterKey(name)]) return 'srd'
  return shippedMonster(name) ? 'edited' : 'own'
}
