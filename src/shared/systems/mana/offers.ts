import { passingFaces } from '../../base/d20'
import { explain } from '../../base/explained'
import { sumOfThrow } from '../../base/fudge-dice'
import { LIMITS } from '../../base/limits'
import { distinctNames } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { percent } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { tickedOf, type Offer, type Offers, type Quote } from '../../kernel/offers'
import { NO_SPELL } from '../../world/casting/casting'
import { conditionsOf, wouldDie } from '../../world/creatures/body'
import { isFighting } from '../../world/initiative/model'
import { SPELL_LEVELS } from '../../world/spells/model'
import { planCast, workingOf, type CastChoices, type CastPlan } from './cast-plan'
import { hasFeat } from './classes'
import { priceOf } from './foretell'
import { hazardWords } from './losing'
import { HEIGHTEN, metamagicFeats } from './metamagic'
import type { ManaCharacter } from './model'
import { oddsOf } from './odds'
import { usableItems } from './payment'
import { repertoire } from './repertoire'

/** One that is not `offered` can still be asked for, and is left to the GM. */
type Option = CastChoices & { name: string; offered: boolean }

function optionsOf(campaign: Campaign, caster: ManaCharacter, spellLevel: number): Option[] {
  return [
    ...metamagicFeats(campaign.rules.mana).map(({ name }) => ({
      name,
      offered: hasFeat(caster, name),
      metamagic: [name],
    })),
    ...SPELL_LEVELS.slice(spellLevel + 1).map((level) => ({
      name: `${HEIGHTEN} to ${level}`,
      offered: hasFeat(caster, HEIGHTEN),
      heighten: level,
    })),
    { name: 'Defensively', offered: isFighting(campaign.fight, caster.id), defensively: true },
    ...usableItems(campaign, caster).map(({ id, name }) => ({
      name: `From ${name}`.slice(0, LIMITS.nameLength).trim(),
      offered: true,
      from: [id],
    })),
  ]
}

function choicesOf(ticked: readonly Option[]): CastChoices | Refusal {
  const [heighten, another] = ticked.flatMap((option) => option.heighten ?? [])
  if (another !== undefined) return refuse('heighten', 'Heighten it to one level only.')
  return withoutBlanks({
    metamagic: ticked.flatMap(({ metamagic }) => metamagic ?? []),
    from: ticked.flatMap(({ from }) => from ?? []),
    defensively: ticked.find(({ defensively }) => defensively)?.defensively,
    heighten,
  })
}

function quoteOf(caster: ManaCharacter, plan: CastPlan): Quote | null {
  const working = workingOf(caster, plan)
  const { works, harm, death } = oddsOf(plan)
  const harmName = death > 0 ? 'death' : 'Con damage'
  return working && { working, level: plan.level.value, cost: priceOf(plan), works, harm, harmName }
}

function oddsLines(plan: CastPlan): string[] {
  const { check, dc, level, fortitude, channelingDc, hazards, lethal, payment } = plan
  const { lost, harm } = oddsOf(plan)
  const damage = `${level.value} Con damage${lethal ? ', which would kill you' : ''}`
  return [
    `Casting check against DC ${dc}: d20 and ${explain(check)}`,
    ...(harm > 0
      ? [
          `If it fails: a Fortitude save, d20 and ${fortitude.value} against DC ${channelingDc.value}, or ${damage}`,
        ]
      : []),
    ...(lost > 0 ? [`${percent(lost)} lost first: ${hazards.map(hazardWords).join(', ')}`] : []),
    ...payment.gems.map(({ gem, points }) => `${points} of the mana from ${gem.name}`),
  ]
}

function offer(
  campaign: Campaign,
  caster: ManaCharacter,
  spell: string,
  names: readonly string[],
): Offer | Refusal {
  const plain = planCast(campaign, caster, { spell })
  if (isRefusal(plain)) return plain
  const options = optionsOf(campaign, caster, plain.level.value)
  const ticked = tickedOf(options, names)
  if (isRefusal(ticked)) return ticked
  const choices = choicesOf(ticked)
  if (isRefusal(choices)) return choices
  const plan = planCast(campaign, caster, { ...choices, spell })
  if (isRefusal(plan)) return plan
  const quote = quoteOf(caster, plan)
  if (!quote) return NO_SPELL
  return {
    ...quote,
    lines: oddsLines(plan),
    objections: plan.objections,
    options: distinctNames(options.filter(({ offered }) => offered).map(({ name }) => name)),
    command: (aim, die) => ({
      type: 'cast',
      who: caster.id,
      spell: quote.working.spell.name,
      ...choices,
      ...withoutBlanks({ ...aim, roll: die && sumOfThrow(die) }),
    }),
  }
}

/** A class's whole list runs to level 9, so it is cut to what some face of the die would bring off. */
const isInReach = ({ calling, check, dc }: CastPlan): boolean =>
  calling.castsFrom !== 'list' || passingFaces(check.value, dc) > 0

/** Mana, wounds and work change all evening. They bear on a quote only by the conditions and the risk of death that follow. */
const basisOf = (caster: ManaCharacter): unknown => ({
  ...caster,
  magic: { ...caster.magic, pool: 0, studying: 0, recent: [] },
  influences: caster.influences ?? [],
  activity: null,
  task: null,
  wounds: [conditionsOf(caster), SPELL_LEVELS.map((level) => wouldDie(caster, level))],
})

export const manaOffers: Offers<ManaCharacter> = {
  offer,
  quotes: (campaign, caster) =>
    repertoire(campaign, caster).flatMap(({ spell }) => {
      const plan = planCast(campaign, caster, { spell: spell.name })
      return isRefusal(plan) || !isInReach(plan) ? [] : (quoteOf(caster, plan) ?? [])
    }),
  basis: (_, caster) => basisOf(caster),
}
