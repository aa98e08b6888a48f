import { seriesOf, type Chart } from '../../base/chart'
import { range } from '../../base/range'
import { isRefusal } from '../../base/refusal'
import { capitalised } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { ACTIVITIES } from '../../world/activity/model'
import { SPELL_LEVELS } from '../../world/spells/model'
import { planCast } from './cast-plan'
import { findClass } from './classes'
import { costOf, type ManaRules } from './house-rules'
import type { ManaCharacter } from './model'
import { oddsOf, type Odds } from './odds'
import { ABILITY_TERMS, maxMana } from './pool'
import { hourlyRate } from './recovery'

function poolChart(rules: ManaRules, caster: ManaCharacter): Chart {
  const grown = caster.classes.find(({ name }) => findClass(rules, name))
  const pool = (reading: Partial<ManaRules>) => (level: number) => {
    const classes = caster.classes.map((one) => (one === grown ? { ...one, level } : one))
    return maxMana({ ...rules, ...reading }, { ...caster, classes })?.value ?? NaN
  }
  const readings: [string, Partial<ManaRules>][] = [
    ['As set', {}],
    ...Object.entries(ABILITY_TERMS).map(([term, words]): [string, Partial<ManaRules>] => [
      capitalised(words),
      { abilityTerm: term as ManaRules['abilityTerm'] },
    ]),
    ['Domain grants add up', { domainMana: 'sum' }],
    ['Only the latest domain grant', { domainMana: 'latest' }],
  ]
  const series = readings.map(([name, reading]) => seriesOf(name, range(1, 20), pool(reading)))
  return {
    title: 'The pool, under each reading',
    note: 'Abilities stay as they are. Dice not yet thrown count as their average.',
    x: `${grown?.name ?? 'Class'} level`,
    y: 'Maximum mana',
    series: series.filter(({ points }, index) => index === 0 || points.join() !== series[0]?.points.join()),
  }
}

export function manaCharts(campaign: Campaign, caster: ManaCharacter): Chart[] {
  const rules = campaign.rules.mana
  const max = maxMana(rules, caster)?.value ?? 0
  const rate = (activity: (typeof ACTIVITIES)[number]): number => hourlyRate(rules, caster, activity).value
  const day = 8 * rate('sleep') + 16 * rate('light')
  const chance = (of: keyof Odds) => (level: number) => {
    const plan = planCast(campaign, caster, { level })
    return isRefusal(plan) ? NaN : oddsOf(plan)[of]
  }
  const affordable = SPELL_LEVELS.filter((level) => costOf(rules, level) <= max)
  const hours = (activity: (typeof ACTIVITIES)[number]): string =>
    `${Math.round((10 * max) / rate(activity)) / 10} h`
  return [
    poolChart(rules, caster),
    {
      title: 'The chance of a cast',
      note: 'Exact, over all 400 throws, at present hit points and whether or not the pool can pay.',
      x: 'Spell level',
      y: 'Chance',
      isChance: true,
      series: [
        seriesOf('Works', SPELL_LEVELS, chance('works')),
        seriesOf('Con damage', SPELL_LEVELS, chance('harm')),
        seriesOf('Death', SPELL_LEVELS, chance('death')),
      ],
    },
    {
      title: 'Casts a day',
      note: `A light day returns ${day} mana, if none is wasted at a full pool of ${max}.`,
      x: 'Spell level',
      y: 'Casts',
      series: [
        seriesOf('In a light day', affordable, (level) => day / costOf(rules, level)),
        seriesOf('From a full pool', affordable, (level) => Math.floor(max / costOf(rules, level))),
      ],
    },
    {
      title: 'Hours to recover one cast',
      note:
        rate('sleep') > 0 && rate('light') > 0
          ? `The whole pool takes ${hours('sleep')} of Sleep, or ${hours('light')} of Light.`
          : '',
      x: 'Spell level',
      y: 'Hours',
      series: ACTIVITIES.map((activity) =>
        seriesOf(capitalised(activity), SPELL_LEVELS, (level) => costOf(rules, level) / rate(activity)),
      ),
    },
  ]
}
