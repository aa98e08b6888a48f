import { BookOpen, Flame, FlaskConical } from '@lucide/vue'
import { roughDuration } from '@shared/base/duration'
import { explain } from '@shared/base/explained'
import { range } from '@shared/base/range'
import { isRefusal } from '@shared/base/refusal'
import { count, figure, percent } from '@shared/base/words'
import type { Campaign } from '@shared/engine/campaign'
import { artName } from '@shared/systems/fudge/arts'
import { componentsHeld, planFudgeCast } from '@shared/systems/fudge/cast-plan'
import { poundsOf } from '@shared/systems/fudge/components'
import { FUDGE_WHY, whyLikely } from '@shared/systems/fudge/explanations'
import { freshAt, restedAt } from '@shared/systems/fudge/fatigue'
import type { Mage } from '@shared/systems/fudge/model'
import { fudgeOdds, likelyFudgeCast } from '@shared/systems/fudge/odds'
import { bookOf } from '@shared/systems/fudge/study'
import { statusOf } from '@shared/world/creatures/body'
import type { Chip, MagicFacts } from '../../features/faces/magic-facts'

const componentWords = ({ magic }: Mage): string => `${magic.components}d · ${poundsOf(magic.components)} lb`

function studyChips(campaign: Campaign, mage: Mage): Chip[] {
  const book = mage.magic.aspects.includes('book') ? bookOf(campaign, mage) : []
  const { lapsed, soon } = Object.groupBy(book, ({ study }) => study)
  const names = (spells: typeof book): string => spells.map(({ name }) => name).join('; ')
  const chips: Chip[] = []
  if (mage.magic.spells.length + mage.magic.arts.length === 0)
    chips.push({
      text: 'no spells yet',
      why: 'Buy starting spells, or choose an art, on the sheet.',
      icon: BookOpen,
      tone: 'gold',
    })
  if (lapsed)
    chips.push({
      text: `${count(lapsed.length, 'spell')} lapsed`,
      why: `Ritual only, until studied: ${names(lapsed)}.`,
      icon: BookOpen,
      tone: 'harm',
    })
  if (soon) {
    const wait = roughDuration(Math.min(...soon.map(({ until }) => until ?? Infinity)) - campaign.clock)
    chips.push({
      text: `study lapses in ${wait}`,
      why: `${FUDGE_WHY.study}: ${names(soon)}.`,
      icon: BookOpen,
      tone: 'gold',
    })
  }
  return chips
}

/** A mage who can count on no spell still risks passing out by trying one. */
function unlikelyChips(campaign: Campaign, mage: Mage): Chip[] {
  const easiest = planFudgeCast(campaign, mage, { level: 0 })
  if (isRefusal(easiest) || easiest.objections.length > 0) return []
  const { works, passesOut } = fudgeOdds(easiest)
  return [
    {
      text: `nothing likely · ${percent(passesOut)} to pass out`,
      why: `Even a level-0 spell works only ${percent(works)} of the time, at a modifier of ${explain(easiest.modifier)}.`,
    },
  ]
}

function rateOf(campaign: Campaign, mage: Mage): MagicFacts['rate'] {
  const why = FUDGE_WHY.rest
  const next = restedAt(campaign, mage, 1)
  const full = freshAt(campaign, mage)
  if (mage.magic.endurance >= mage.magic.maxEndurance) return { text: 'full Endurance', why }
  if (next === null || full === null) return { text: 'Endurance needs rest', why }
  const rest = full > next ? ` · all in ${roughDuration(full - campaign.clock)}` : ''
  return { text: `+1 Endurance in ${roughDuration(next - campaign.clock)}${rest}`, why }
}

export function fudgeFacts(campaign: Campaign, mage: Mage): MagicFacts {
  const { endurance, maxEndurance, arts } = mage.magic
  const likely = statusOf(mage) === 'ok' ? likelyFudgeCast(campaign, mage) : undefined
  const held = componentsHeld(mage)
  const chips: Chip[] = [
    {
      text: componentWords(mage),
      why: `Components${held > 0 ? `, ${held}d of them held for the ritual` : ''}. ${FUDGE_WHY.components}`,
      icon: FlaskConical,
      tone: 'magic',
    },
    ...studyChips(campaign, mage),
  ]
  if (likely)
    chips.unshift({
      // Almost any cast tires, whatever its level, so no level is called safe and the risk is named instead.
      text: `likely up to L${likely.level} · ${percent(fudgeOdds(likely).passesOut)} to pass out`,
      why: whyLikely(likely),
    })
  else if (statusOf(mage) === 'ok') chips.unshift(...unlikelyChips(campaign, mage))
  if (arts.length > 0)
    chips.push({
      text: arts.map((art) => artName(campaign.rules.fudge, art)).join(', '),
      why: FUDGE_WHY.arts,
      icon: Flame,
      tone: 'gold',
    })
  return {
    gauge: {
      name: 'Endurance',
      current: endurance,
      max: maxEndurance,
      ticks: range(1, maxEndurance),
      why: `Endurance ${figure(endurance)} = ${maxEndurance} when fresh − ${maxEndurance - endurance} for tiring casts. It may go below 0.`,
    },
    rate: rateOf(campaign, mage),
    chips,
  }
}
