import type { Id } from '../../base/fields'
import { isRefusal, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { findMonster, type Monster } from '../bestiary/bestiary'
import { sideOf } from '../creatures/model'
import { peopleOf } from '../creatures/people'
import { inOrder } from '../creatures/roster'
import { startEffect } from '../effects/effects'
import { bringIn } from '../fights/joining'
import { isRunning } from '../initiative/model'
import { isStillToCome, seatAfter } from '../initiative/order'
import { rulesOf } from '../spells/facts'
import type { Spell } from '../spells/model'
import { outcomesThat } from '../spells/outcomes'
import { secondsOf, type Stamp } from './lasting'
import type { Landing, Working } from './working'

/** A summoned creature comes from the bestiary, acts right after its caster, and stays as long as the spell. */

const TEMPLATE = /^(celestial|fiendish) /i

/** For a celestial or fiendish animal, the plain one. */
export const summonable = (name: string): Monster | undefined =>
  findMonster(name) ?? findMonster(name.replace(TEMPLATE, ''))

export const summonListOf = (spell: Spell): string[] =>
  outcomesThat(rulesOf(spell).outcomes, 'summon').flatMap(({ creatures }) => creatures)

/** "Horse, Light" is called a Light Horse. */
export const spokenName = (listed: string): string => listed.replace(/^([^,(]+), ([^,(]+)$/, '$2 $1')

function seatBehind({ fight }: Campaign, caster: Id, summoned: readonly Id[]): void {
  const place = fight.places[caster]
  if (!place || !isRunning(fight)) return
  const comesThisRound = fight.active === caster || isStillToCome(fight, caster)
  for (const id of summoned.toReversed()) {
    seatAfter(fight, id, caster)
    fight.places[id] = {
      count: place.count,
      modifier: place.modifier,
      passed: fight.round - Number(comesThisRound),
    }
  }
}

export function summon(table: Table, working: Working, asked: Landing, stamp: Stamp): Refusal | undefined {
  const { campaign } = table
  const { spell, caster } = working
  const list = summonListOf(spell)
  const typed = asked.as ?? (list.length === 1 ? list[0] : undefined)
  const monster = typed === undefined ? undefined : summonable(typed)
  const name = typed && spokenName(findMonster(typed) ? typed : typed.replace(TEMPLATE, ''))
  const initiative = campaign.fight.places[caster.id]?.count ?? undefined
  const ally = sideOf(caster) !== 'foe'
  const group = { name: name ?? '', count: asked.count ?? 1, ally, hidden: stamp.hidden, initiative }
  const came = monster ? bringIn(table, group, monster) : []
  if (isRefusal(came)) return came
  seatBehind(campaign, caster.id, came)
  if (came.length > 0) tell(table, { type: 'summoned', on: peopleOf(campaign, came), who: person(caster) })
  if (!monster)
    tell(table, {
      type: 'leftToGm',
      words: `No creature was named: “as ${spokenName(list[0] ?? '')}” would bring one in.`,
    })
  else if (!findMonster(typed ?? ''))
    tell(table, {
      type: 'leftToGm',
      words: `These are the plain creature’s figures: add what being ${typed?.split(' ')[0]?.toLowerCase()} brings.`,
    })
  const seconds = secondsOf(table, working, spell.duration)
  if (seconds === undefined) return undefined
  const effect = startEffect(table, { ...stamp, seconds, on: came }, true)
  for (const foe of inOrder(campaign.foes, came)) foe.summonedBy = effect
  return undefined
}
