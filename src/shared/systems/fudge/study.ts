import { DAY } from '../../base/units'
import { count } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { followsPlan } from '../../world/activity/activity'
import { statusOf } from '../../world/creatures/body'
import { findSpell, spellKey } from '../../world/spells/catalogue'
import { mages, type Mage } from './model'

export const STUDY_HOLDS = 30 * DAY
const SOON = 7 * DAY

export interface Scribed {
  name: string
  /** Undefined until the campaign gives it a wizard level. */
  level: number | undefined
  /** Null if it never lapses. */
  until: number | null
  study: 'fresh' | 'soon' | 'lapsed'
}

function freshness(secondsLeft: number): Scribed['study'] {
  if (secondsLeft <= 0) return 'lapsed'
  return secondsLeft <= SOON ? 'soon' : 'fresh'
}

export function bookOf(campaign: Campaign, { magic }: Mage): Scribed[] {
  return magic.spells.map(({ name, studiedUntil }) => {
    const level = findSpell(campaign, name)?.levels.wizard
    if (!level) return { name, level, until: null, study: 'fresh' }
    return { name, level, until: studiedUntil, study: freshness(studiedUntil - campaign.clock) }
  })
}

export const scribed = (campaign: Campaign, mage: Mage, spell: string): Scribed | undefined =>
  bookOf(campaign, mage).find(({ name }) => spellKey(name) === spellKey(spell))

/** Writes a spell in, or renews it. Either way it counts as studied from now. */
export function markStudied(campaign: Campaign, { magic }: Mage, name: string): void {
  const studiedUntil = campaign.clock + STUDY_HOLDS
  const entry = magic.spells.find((spell) => spellKey(spell.name) === spellKey(name))
  if (entry) entry.studiedUntil = studiedUntil
  else magic.spells.push({ name, studiedUntil })
}

const keepsUpStudy = (campaign: Campaign, mage: Mage): boolean =>
  followsPlan(campaign, mage) && campaign.plan?.study === true

/** Days spent by `pass` leave time for the whole book, lapsed or not. */
export function elapseStudy(campaign: Campaign, seconds: number): void {
  for (const mage of mages(campaign).filter((one) => keepsUpStudy(campaign, one)))
    for (const spell of mage.magic.spells) spell.studiedUntil = campaign.clock + seconds + STUDY_HOLDS
}

export function studyDues(campaign: Campaign): Due[] {
  return mages(campaign).flatMap((mage): Due[] => {
    if (!mage.magic.aspects.includes('book') || statusOf(mage) === 'dead' || keepsUpStudy(campaign, mage))
      return []
    const holding = bookOf(campaign, mage).filter(({ study }) => study !== 'lapsed')
    const at = Math.min(...holding.map(({ until }) => until ?? Infinity))
    if (at === Infinity) return []
    const happen = (table: Table): void => {
      // Study that ends in this very second has already renewed its spells.
      const spells = bookOf(campaign, mage).flatMap(({ name, until }) => (until === at ? [name] : []))
      if (spells.length > 0) tell(table, { type: 'lapsed', who: person(mage), spells })
    }
    const lapsing = holding.filter(({ until }) => until === at).length
    return [
      {
        at,
        phase: 'effects',
        who: mage.id,
        label: `${mage.name}’s study of ${count(lapsing, 'spell')} lapses`,
        happen,
      },
    ]
  })
}
