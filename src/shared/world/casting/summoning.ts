import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { findMonster } from '../bestiary/bestiary'
import type { Monster } from '../bestiary/model'
import { sideOf, type Creature } from '../creatures/model'
import { peopleOf } from '../creatures/people'
import { inOrder } from '../creatures/roster'
import { startEffect } from '../effects/effects'
import { bringIn, seatBehindCasters } from '../fights/joining'
import { isRunning } from '../initiative/model'
import { rulesOf } from '../spells/facts'
import type { Spell } from '../spells/model'
import { outcomesThat } from '../spells/outcomes'
import { secondsOf, type Stamp } from './timers'
import type { Landing, Working } from './working'

/** A summoned creature comes from the bestiary, acts right after its caster, and stays as long as the spell. */

const TEMPLATE = /^(celestial|fiendish) /i

/** For a celestial or fiendish animal, the plain one. */
export const summonable = (campaign: Campaign, name: string): Monster | undefined =>
  findMonster(campaign, name) ?? findMonster(campaign, name.replace(TEMPLATE, ''))

export const summonListOf = (spell: Spell): string[] =>
  outcomesThat(rulesOf(spell).outcomes, 'summon').flatMap(({ creatures }) => creatures)

/** "Horse, Light" is called a Light Horse. */
export const spokenName = (listed: string): string => listed.replace(/^([^,(]+), ([^,(]+)$/, '$2 $1')

/** Gives those who came. */
function bring(
  table: Table,
  caster: Creature,
  typed: string,
  count: number,
  hidden: boolean,
): Id[] | Refusal {
  const { campaign } = table
  const without = findMonster(campaign, typed) ? undefined : TEMPLATE.exec(typed)?.[1]?.toLowerCase()
  const name = spokenName(without ? typed.replace(TEMPLATE, '') : typed)
  const { fight } = campaign
  const initiative = isRunning(fight) ? (fight.places[caster.id]?.count ?? undefined) : undefined
  const group = { name, count, ally: sideOf(caster) !== 'foe', hidden, initiative }
  const came = bringIn(table, group, summonable(campaign, typed))
  if (isRefusal(came)) return came
  for (const foe of inOrder(campaign.foes, came)) foe.summoner = caster.id
  if (isRunning(fight)) seatBehindCasters(campaign, came)
  tell(table, {
    type: 'summoned',
    on: peopleOf(campaign, came),
    who: person(caster),
    ...withoutBlanks({ without }),
  })
  return came
}

export function summon(table: Table, working: Working, asked: Landing, stamp: Stamp): Refusal | undefined {
  const { spell, caster } = working
  const [first = '', ...others] = summonListOf(spell)
  const typed = asked.as ?? (others.length === 0 ? first : undefined)
  const came = typed === undefined ? [] : bring(table, caster, typed, asked.count ?? 1, stamp.hidden)
  if (isRefusal(came)) return came
  if (came.length === 0)
    tell(table, {
      type: 'leftToGm',
      words: `No creature was named: “as ${spokenName(first)}” would bring one in.`,
    })
  const seconds = secondsOf(table, working, spell.duration)
  if (seconds === undefined) return undefined
  const effect = startEffect(table, { ...stamp, seconds, on: came }, true)
  for (const foe of inOrder(table.campaign.foes, came)) foe.summonedBy = effect
  return undefined
}
