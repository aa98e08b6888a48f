import { dequal } from 'dequal'
import { name } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { refuse } from '../../base/refusal'
import { command, GONE } from '../../kernel/command'
import { crowded, tell } from '../../kernel/table'
import { withImpliedFigures } from '../../world/bestiary/hit-dice'
import { monster, type Monster } from '../../world/bestiary/model'
import { monsterKey, wordsOf } from '../../world/bestiary/names'
import { shippedMonster } from '../../world/bestiary/shipped'
import { characterFor, monsterFor } from '../../world/fights/joining'
import type { FoeGroup } from '../../world/initiative/model'
import type { Campaign } from '../campaign'

/** The prepared encounters that would bring this entry, each with the groups that name it. */
function usesOf(campaign: Campaign, called: string): { encounter: string; groups: FoeGroup[] }[] {
  const bringsIt = (group: FoeGroup): boolean =>
    !characterFor(campaign, group) && monsterFor(campaign, group)?.name === called
  return Object.values(campaign.encounters)
    .map((encounter) => ({ encounter: encounter.name, groups: encounter.foes.filter(bringsIt) }))
    .filter(({ groups }) => groups.length > 0)
}

/** Empty text says as little as none. */
const stated = (entry: Partial<Monster> = {}): object =>
  Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== ''))

export const monsterCommands = {
  /** `formerly` names the entry that is being edited. Under an SRD entry's name, it takes that one's place. */
  saveMonster: command({ monster, formerly: name.optional() }, (table, { monster: given, formerly }) => {
    const { campaign } = table
    if (wordsOf(given.name).length === 0) return refuse('invalid', 'A creature’s name needs a word in it.')
    const key = monsterKey(given.name)
    const formerKey = formerly === undefined ? undefined : monsterKey(formerly)
    const [namesake, srd] = [campaign.monsters[key], shippedMonster(given.name)]
    if (namesake && key !== formerKey)
      return refuse(
        'known',
        `You already have a creature called ${namesake.name}. Give this one another name.`,
      )
    if (formerly !== undefined && key !== formerKey && shippedMonster(formerly))
      return refuse('shipped', `${formerly} is from the SRD, and keeps its name. Copy it instead.`)

    const saved = withImpliedFigures(withoutBlanks({ ...given, name: srd?.name ?? given.name }))
    if (dequal(stated(saved), stated(namesake ?? srd))) return undefined
    const former = formerKey === undefined ? undefined : campaign.monsters[formerKey]
    if (former && former.name !== saved.name) {
      const uses = usesOf(campaign, former.name)
      for (const group of uses.flatMap(({ groups }) => groups)) group.name = saved.name
      delete campaign.monsters[monsterKey(former.name)]
      tell(table, {
        type: 'monsterRenamed',
        from: former.name,
        to: saved.name,
        encounters: uses.map(({ encounter }) => encounter),
      })
    } else
      tell(table, {
        type: 'monsterChanged',
        monster: saved.name,
        how: (namesake ?? srd) ? 'edited' : 'added',
      })
    campaign.monsters[key] = saved
    return crowded(campaign.monsters, 'creatures of its own')
  }),

  /** Drops the campaign's own version: an SRD entry goes back to its figures, and any other goes. */
  resetMonster: command({ monster: name }, (table, asked) => {
    const { campaign } = table
    const key = monsterKey(asked.monster)
    const known = campaign.monsters[key]
    if (!known) return GONE
    const how = shippedMonster(known.name) ? 'reset' : 'removed'
    const stranded = how === 'reset' ? [] : usesOf(campaign, known.name).map(({ encounter }) => encounter)
    tell(table, { type: 'monsterChanged', monster: known.name, how, ...withoutBlanks({ stranded }) })
    delete campaign.monsters[key]
    return undefined
  }),
}
